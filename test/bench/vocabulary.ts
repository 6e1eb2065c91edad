export type Language = 'en' | 'ko';

/** In a pattern, `{thing}` is a kind and a noun, and `{id}` is a row that exists. */
export interface Vocabulary {
  kinds: string[];
  nouns: string[];
  verbs: string[];
  titles: string[];
  remarks: string[];
  sentences: string[];
  questions: string[];
  citations: string[];
}

const words = (text: string): string[] => text.trim().split(/\s+/);

const en: Vocabulary = {
  kinds: words(`payment refund invoice checkout catalogue shipping session account billing coupon tax order
    inventory settlement audit search review warehouse carrier currency loyalty fraud export import address
    subscription receipt pricing supplier return delivery wallet consent tenant region dispute quota bundle`),
  nouns:
    words(`queue ledger worker cache index adapter schema handler migration report lock lease cursor batch
    endpoint token snapshot replica webhook timeout counter policy record stream router validator client job
    manifest fixture dashboard alert limit table partition archive scheduler contract payload flag`),
  verbs: words(`replace measure split rebuild drain validate retire throttle backfill isolate version replay
    encrypt compact rename audit pause migrate reorder expire restore trace shard guard publish simplify`),
  titles: [
    '{verb} the {thing} behind the {thing}',
    '{verb} each {thing} before the {thing}',
    '{verb} the {thing} and its {thing}',
    '{verb} the {thing} without the {thing}',
  ],
  remarks: [
    'One {thing} per {thing}.',
    'The {thing} ignores the {thing}.',
    'No {thing} waits for {number} ms.',
    '{verb} the {thing} in {number} rows.',
    'Only the {thing} sees the {thing}.',
  ],
  sentences: [
    'We {verb} the {thing} first, because the {thing} still reads from it.',
    'In {number} runs, the {thing} never waited for the {thing}.',
    'If the {thing} fails, the {thing} keeps its last value for {number} seconds.',
    'Nothing but the {thing} may {verb} the {thing}.',
    'The {thing} holds {number} rows, and about {number} of them have no {thing}.',
    'It is cheaper to {verb} the {thing} than to {verb} every {thing}.',
    'A late {thing} cannot overwrite the {thing}, even after a restart.',
    'Under load, the {thing} adds {number} ms to each {thing}.',
    'The old {thing} stays until {number} requests have passed through the new {thing}.',
    'One test makes the {thing} hang while we {verb} the {thing}.',
    'Both the {thing} and the {thing} assume a single writer, which is no longer true.',
    'To go back, {verb} the {thing} and leave the {thing} running.',
  ],
  questions: [
    'Should we {verb} the {thing} before the {thing} ships?',
    'How long may the {thing} lag behind the {thing}?',
    'Who may {verb} the {thing} once the {thing} is gone?',
  ],
  citations: ['See {id}.', 'This follows from {id} and {id}.', 'The same holds for {id}.'],
};

// Every noun ends in a vowel, so that the particles in the patterns are the right ones.
const ko: Vocabulary = {
  kinds:
    words(`결제 환불 청구 주문 상품 배송 세션 계정 정산 쿠폰 세금 재고 감사 검색 후기 창고 택배 통화 적립 인증
    주소 구독 영수증 가격 공급사 반품 지갑 동의 지역 분쟁 한도 묶음 알림 회원 예약 통계 권한 추천`),
  nouns:
    words(`큐 워커 캐시 인덱스 어댑터 스키마 핸들러 보고서 리스 커서 배치 엔드포인트 카운터 레코드 라우터 검증기
    클라이언트 대시보드 경보 아카이브 스케줄러 페이로드 플래그 로그 서버 저장소 메시지 이벤트 필터 명세 지표 프록시`),
  verbs:
    words(`교체 측정 분리 재구성 검증 폐기 제한 보정 격리 재생 암호화 압축 점검 중단 이전 정렬 복구 추적 분할 보호
    배포 단순화 갱신 통합`),
  titles: [
    '{thing}와 {thing} {verb}',
    '{thing}를 위한 {thing} {verb}',
    '{thing}보다 먼저 {thing} {verb}',
    '{thing} 없이 {thing} {verb}',
  ],
  remarks: [
    '{thing}마다 {thing}는 하나입니다.',
    '{thing}는 {thing}를 무시합니다.',
    '{thing} {number}건을 {verb}합니다.',
    '{thing}만 {thing}를 읽습니다.',
  ],
  sentences: [
    '{thing}가 아직 참조하므로 {thing}를 먼저 {verb}합니다.',
    '{number}회 실행하는 동안 {thing}는 {thing}를 기다리지 않았습니다.',
    '{thing}가 실패하면 {thing}는 마지막 값을 {number}초 동안 유지합니다.',
    '{thing}만 {thing}를 {verb}할 수 있습니다.',
    '{thing}의 {number}건 중 일부에는 {thing}가 없습니다.',
    '모든 {thing}를 {verb}하기보다 {thing}를 {verb}하는 편이 낫습니다.',
    '재시작 후에도 늦게 도착한 {thing}는 {thing}를 덮어쓰지 못합니다.',
    '부하가 걸리면 {thing} 때문에 {thing}가 {number}ms 느려집니다.',
    '새 {thing}가 요청 {number}건을 처리할 때까지 기존 {thing}를 남겨 둡니다.',
    '되돌릴 때는 {thing}를 {verb}하고 {thing}는 그대로 둡니다.',
  ],
  questions: [
    '{thing}를 배포하기 전에 {thing}를 {verb}할까요?',
    '{thing}는 {thing}보다 얼마나 늦어도 됩니까?',
    '{thing}가 없어지면 {thing}는 누가 {verb}합니까?',
  ],
  citations: ['근거는 {id}에 있습니다.', '{id}, {id}에서 확인했습니다.', '{id}도 마찬가지입니다.'],
};

export const VOCABULARIES: Record<Language, Vocabulary> = { en, ko };

import type { Label } from './label.js';

export const documentLabels = {
  more: { en: 'Other details', ko: '기타 정보' },
  workers: { en: 'Workers and usage', ko: '워커와 사용량' },
  about: { en: 'About this report', ko: '보고서 정보' },
  recommended: { en: 'Recommended', ko: '권장' },
  preselected: { en: 'Preselected', ko: '사전 선택됨' },
  details: { en: 'Details', ko: '세부 내용' },
  otherRows: { en: 'Without a problem', ko: '문제없는 항목' },
  unfoldAll: { en: 'Unfold all', ko: '모두 펼치기' },
  foldBack: { en: 'Fold back', ko: '다시 접기' },
  citedBy: { en: 'Cited by', ko: '인용한 곳' },
  blockedApproval: { en: 'Needed for approval', ko: '승인에 필요' },
  nextPhase: { en: 'Next phase', ko: '다음 페이즈' },
  after: { en: 'after', ko: '선행' },
  cycle: {
    en: 'Some stages wait for each other, so they can never start.',
    ko: '서로를 기다리는 단계가 있어 시작할 수 없습니다.',
  },
  tangled: { en: 'In or behind a cycle', ko: '순환 의존' },
  agreement: { en: 'Each worker’s stance', ko: '워커별 입장' },
  noQuestions: { en: 'This report asks no questions.', ko: '이 보고서에는 질문이 없습니다.' },
  warning: { en: 'Warning', ko: '경고' },
  error: { en: 'Fault', ko: '오류' },
  noTranslation: {
    en: 'No translation was found, so the report is shown as it was written.',
    ko: '번역이 없어 보고서를 원문 그대로 표시합니다.',
  },
  brokenTranslation: {
    en: 'The translation cannot be read, so the report is shown as it was written.',
    ko: '번역을 읽을 수 없어 보고서를 원문 그대로 표시합니다.',
  },
  missingTranslation: { en: 'Not translated', ko: '번역 없음' },
  outdatedTranslation: { en: 'Changed since it was translated', ko: '번역 후 원문이 바뀜' },
} satisfies Record<string, Label>;

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export const countLabels = {
  andMore: (count: number): Label => ({ en: `and ${count} more`, ko: `외 ${count}개` }),
  stage: (stage: string): Label => ({ en: `Stage ${stage}`, ko: `${stage}단계` }),
  steps: (count: number): Label => ({ en: counted(count, 'step'), ko: `작업 ${count}개` }),
  wave: (wave: number): Label => ({ en: `Wave ${wave}`, ko: `${wave}차` }),
  parallel: (count: number): Label => ({ en: `${count} in parallel`, ko: `${count}개 병렬` }),
  sequence: (stages: number): Label => ({
    en: `${counted(stages, 'stage')}, one after another.`,
    ko: `${stages}개 단계를 차례로 진행합니다.`,
  }),
  waves: (stages: number, waves: number): Label => ({
    en: `${counted(stages, 'stage')} in ${counted(waves, 'wave')}. The stages of one wave can run in parallel.`,
    ko: `${stages}개 단계를 ${waves}차에 걸쳐 진행합니다. 같은 차수의 단계는 병렬로 실행할 수 있습니다.`,
  }),
  outOf: (count: number, total: number): Label => ({
    en: `${count} of ${total}`,
    ko: `${total}개 중 ${count}개`,
  }),
  issues: (count: number): Label => ({
    en: `The checks found ${counted(count, 'problem')} in this report`,
    ko: `보고서 검사에서 문제 ${count}개를 찾았습니다`,
  }),
  untranslated: (count: number): Label => ({
    en: `${counted(count, 'passage')} without a current translation, shown as written`,
    ko: `최신 번역이 없는 ${count}개 항목은 원문으로 표시합니다`,
  }),
};

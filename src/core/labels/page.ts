import type { Label } from './label.js';

export const pageLabels = {
  skip: { en: 'Skip to the report', ko: '보고서로 건너뛰기' },
  contents: { en: 'Contents', ko: '목차' },
  needsYou: { en: 'What needs you', ko: '확인이 필요한 항목' },
  questions: { en: 'Questions', ko: '질문' },
  notes: { en: 'Your notes', ko: '내 메모' },
  review: { en: 'Review and export', ko: '검토와 내보내기' },
  readOnlyDirections: {
    en: 'The direction was chosen before this run, so there is nothing to select here.',
    ko: '방향은 이번 실행 전에 정해졌으므로 여기서 고를 것은 없습니다.',
  },
  noScript: {
    en: 'Scripts are off. You can read the whole report; answering and exporting need them.',
    ko: '스크립트가 꺼져 있습니다. 보고서는 모두 읽을 수 있지만, 답변과 내보내기에는 스크립트가 필요합니다.',
  },
  stale: {
    en: 'This page is stale: the latest assembly failed, so it shows the record from before it.',
    ko: '오래된 페이지입니다. 최근 조립이 실패해 그 전의 기록을 보여 줍니다.',
  },
} satisfies Record<string, Label>;

export const decisionTitles = {
  planDecision: { en: 'Decide on the plan', ko: '계획 결정' },
  analysisReview: { en: 'Review the analysis', ko: '분석 검토' },
  directionSelection: { en: 'Pick a direction', ko: '방향 선택' },
} satisfies Record<string, Label>;

export const toolbarLabels = {
  export: { en: 'Export user response', ko: '응답 내보내기' },
  exportShort: { en: 'Export', ko: '내보내기' },
  nextOpen: { en: 'Go to the next open question', ko: '다음 미답변 질문으로 이동' },
  openFile: { en: 'Open a file', ko: '파일 열기' },
  loadSidecar: { en: 'Load a sidecar', ko: '응답 파일 불러오기' },
  compare: { en: 'Compare with an earlier run', ko: '이전 실행과 비교' },
  allRuns: { en: 'All runs', ko: '모든 실행' },
  more: { en: 'More', ko: '더 보기' },
  showSource: { en: 'Show original', ko: '원문 보기' },
  showTranslation: { en: 'Show translation', ko: '번역 보기' },
  copied: { en: 'Copied', ko: '복사됨' },
  notCopied: { en: 'Not copied: the browser refused', ko: '복사하지 못함: 브라우저가 거부했습니다' },
} satisfies Record<string, Label>;

export const shortcutLabels = {
  title: { en: 'Keyboard shortcuts', ko: '키보드 단축키' },
  enabled: { en: 'Use single-key shortcuts', ko: '한 글자 단축키 사용' },
  close: { en: 'Close', ko: '닫기' },
  next: { en: 'Next open question', ko: '다음 미답변 질문' },
  previous: { en: 'Previous open question', ko: '이전 미답변 질문' },
  pick: { en: 'Pick that option of the current question', ko: '현재 질문에서 그 번호의 선택지 고르기' },
  write: { en: 'Write in the current question', ko: '현재 질문에 직접 입력' },
  leave: { en: 'Leave a text box, or close a preview', ko: '입력란에서 나가기, 미리보기 닫기' },
  undo: { en: 'Bring back what was last deleted', ko: '마지막으로 삭제한 내용 되돌리기' },
  export: { en: 'Export', ko: '내보내기' },
  help: { en: 'Show this list', ko: '이 안내 보기' },
} satisfies Record<string, Label>;

export const fileLabels = {
  notOpened: { en: 'The file could not be opened.', ko: '파일을 열 수 없습니다.' },
  openInstead: { en: 'Open it instead', ko: '그 보고서 열기' },
} satisfies Record<string, Label>;

export const goToRowLabel = (id: string): Label => ({ en: `Go to ${id}`, ko: `${id} 행으로 이동` });

export const comparingLabel = (name: string): Label => ({
  en: `Showing what changed since ${name}.`,
  ko: `${name} 이후 바뀐 점을 보여 줍니다.`,
});

export const answeredLabel = (answered: number, asked: number): Label =>
  asked
    ? { en: `${answered} of ${asked} answered`, ko: `${asked}개 중 ${answered}개 답변` }
    : { en: 'No open question', ko: '미답변 질문 없음' };

export const blockingLabel = (count: number): Label => ({
  en: `${count} ${count === 1 ? 'blocks' : 'block'} approval`,
  ko: `${count}개가 승인 차단`,
});

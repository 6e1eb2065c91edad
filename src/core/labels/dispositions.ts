import type { Label } from './label.js';

/** How the next run is to treat an answer, in plain words. */
export const dispositionLabels = {
  answer: { en: 'Take it as the answer', ko: '답변으로 반영' },
  select: { en: 'Choose this and go on', ko: '이 안을 선택하고 진행' },
  'accept-risk': { en: 'Accept the risk and go on', ko: '위험을 감수하고 진행' },
  'request-revision': { en: 'Send it back for revision', ko: '수정하도록 돌려보내기' },
  reject: { en: 'Turn the proposal down', ko: '제안을 반려' },
  reframe: { en: 'Ask me again next run', ko: '다음 실행에서 다시 묻기' },
} satisfies Record<string, Label>;

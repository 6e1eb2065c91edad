import type { Label } from './label.js';

export const proseLabels = {
  copy: { en: 'Copy', ko: '복사' },
  done: { en: 'Done', ko: '완료' },
  notDone: { en: 'Not done', ko: '미완료' },
} satisfies Record<string, Label>;

/** The titles of `> [!NOTE]` and its kin. */
export const alertLabels = {
  note: { en: 'Note', ko: '참고' },
  tip: { en: 'Tip', ko: '팁' },
  important: { en: 'Important', ko: '중요' },
  warning: { en: 'Warning', ko: '경고' },
  caution: { en: 'Caution', ko: '주의' },
} satisfies Record<string, Label>;

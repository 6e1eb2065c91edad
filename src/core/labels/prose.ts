import type { Label } from './label.js';

export const proseLabels = {
  copy: { en: 'Copy', ko: '복사' },
  done: { en: 'Done', ko: '완료' },
  notDone: { en: 'Not done', ko: '미완료' },
} satisfies Record<string, Label>;

import type { Label } from './label.js';

export const codeLabels = {
  copy: { en: 'Copy', ko: '복사' },
  source: { en: 'Diagram source', ko: '다이어그램 소스' },
} satisfies Record<string, Label>;

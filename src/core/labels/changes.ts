import type { Label } from './label.js';

export const changeLabels = {
  nothing: { en: 'The text says the same as in the previous round.', ko: '이전 라운드와 내용이 같습니다.' },
  removed: { en: 'Removed', ko: '삭제됨' },
  first: { en: 'Go to the first change', ko: '첫 변경으로 이동' },
  fold: { en: 'Fold unchanged text', ko: '바뀌지 않은 내용 접기' },
} satisfies Record<string, Label>;

export const changeCountLabels = {
  added: (count: number): Label => ({ en: `${count} added`, ko: `추가 ${count}` }),
  removed: (count: number): Label => ({ en: `${count} removed`, ko: `삭제 ${count}` }),
  reworded: (count: number): Label => ({ en: `${count} reworded`, ko: `수정 ${count}` }),
  moreSections: (count: number): Label => ({ en: `and ${count} more`, ko: `외 ${count}개` }),
};

export const wasLabel = (id: string): Label => ({
  en: `Was ${id} in the previous round`,
  ko: `이전 라운드에서는 ${id}`,
});

export const unchangedLabel: Label = { en: 'Show unchanged text', ko: '바뀌지 않은 내용 보기' };

export const changeKeyLabels: [string, Label][] = [
  ['c', { en: 'Next change', ko: '다음 변경' }],
  ['b', { en: 'Back to the previous change', ko: '이전 변경' }],
  ['f', { en: 'Fold or show unchanged text', ko: '바뀌지 않은 내용 접기 또는 펴기' }],
];

import type { Label } from './label.js';

export const changeLabels = {
  title: { en: 'Since the previous run', ko: '이전 실행 이후 달라진 점' },
  nothing: { en: 'The text says the same as in the previous round.', ko: '이전 라운드와 내용이 같습니다.' },
  removed: { en: 'Removed', ko: '삭제됨' },
  first: { en: 'Go to the first change', ko: '첫 변경으로 이동' },
  fold: { en: 'Fold unchanged text', ko: '바뀌지 않은 내용 접기' },
  answers: { en: 'Earlier answers', ko: '이전 답변' },
  answered: { en: 'Answered', ko: '답변' },
  recorded: { en: 'Recorded now', ko: '현재 기록' },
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

/** What became of an earlier answer. */
export const fateLabels = {
  'asked-again': { en: 'Asked again', ko: '다시 질문함' },
  changed: { en: 'Recorded differently', ko: '다르게 기록됨' },
  dropped: { en: 'Not in this run', ko: '이번 실행에 없음' },
  obsolete: { en: 'No longer applies', ko: '더 이상 해당 없음' },
  superseded: { en: 'Taken into the plan', ko: '계획에 반영됨' },
  resolved: { en: 'Resolved', ko: '해결됨' },
  carried: { en: 'Carried over', ko: '그대로 이어짐' },
} satisfies Record<string, Label>;

import type { Label } from './label.js';

export const changeLabels = {
  title: { en: 'Since the previous run', ko: '이전 실행 이후 달라진 점' },
  nothing: { en: 'The content is the same as in the previous run.', ko: '이전 실행과 내용이 같습니다.' },
  scope: {
    en: 'Rows are matched by id, and stages by number. Activity and usage are not compared.',
    ko: '항목은 ID로, 단계는 번호로 맞춰 비교합니다. 활동 기록과 사용량은 비교하지 않습니다.',
  },
  answers: { en: 'Earlier answers', ko: '이전 답변' },
  reworded: { en: 'Changed', ko: '변경' },
  added: { en: 'Added', ko: '추가' },
  removed: { en: 'Removed', ko: '삭제' },
  answered: { en: 'Answered', ko: '답변' },
  recorded: { en: 'Recorded now', ko: '현재 기록' },
} satisfies Record<string, Label>;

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

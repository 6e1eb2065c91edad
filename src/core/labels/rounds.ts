import type { Label } from './label.js';

export const roundLabels = {
  title: { en: 'Since your last review', ko: '지난 검토 이후' },
  verdict: { en: 'Your verdict', ko: '지난 결정' },
  noVerdict: { en: 'None given', ko: '없음' },
  noResponse: {
    en: 'Your response to the last round is not at hand, so its verdict and notes cannot be shown.',
    ko: '지난 회차의 응답 파일이 없어 결정과 메모를 보여 줄 수 없습니다.',
  },
  otherVersion: {
    en: 'Your response was given on another version of the last round’s report.',
    ko: '지난 회차 보고서의 다른 버전에 남긴 응답입니다.',
  },
  sameText: { en: 'The text has not changed since.', ko: '그 뒤로 본문은 바뀌지 않았습니다.' },
  notes: { en: 'Your notes', ko: '지난 메모' },
  answers: { en: 'Answers', ko: '답변' },
  changes: { en: 'Changes', ko: '달라진 점' },
  reply: { en: 'The agent’s reply', ko: '에이전트의 답' },
  noReply: { en: 'The agent left no reply.', ko: '에이전트가 답을 남기지 않았습니다.' },
  allAnswers: { en: 'All answers', ko: '모든 답변' },
  moreAnswers: { en: 'Other answers', ko: '나머지 답변' },
  youWrote: { en: 'You wrote', ko: '내 메모' },
  yourAnswer: { en: 'You answered', ko: '내 답변' },
  recorded: { en: 'The report holds', ko: '보고서의 기록' },
  askedNow: { en: 'It now asks', ko: '현재 질문' },
  unknownWording: {
    en: 'The wording that you answered was not kept.',
    ko: '답변 당시의 질문 문구가 남아 있지 않습니다.',
  },
} satisfies Record<string, Label>;

/** What became of a note's passage. The page cannot know whether the note was addressed. */
export const passageStateLabels = {
  changed: { en: 'Changed', ko: '바뀜' },
  unchanged: { en: 'Unchanged', ko: '그대로' },
  gone: { en: 'Gone', ko: '없어짐' },
} satisfies Record<string, Label>;

export const answerFateLabels = {
  'asked-again': { en: 'Asked again', ko: '다시 질문함' },
  changed: { en: 'Recorded differently', ko: '다르게 기록됨' },
  'not-yours': { en: 'Not your answer', ko: '내 답변 아님' },
  unverified: { en: 'Not known to be your answer', ko: '내 답변인지 알 수 없음' },
  earlier: { en: 'Settled in an earlier round', ko: '그 전 회차에 확정됨' },
  dropped: { en: 'No longer asked', ko: '더 이상 묻지 않음' },
  obsolete: { en: 'No longer applies', ko: '더 이상 해당 없음' },
  superseded: { en: 'Taken into the plan', ko: '계획에 반영됨' },
  resolved: { en: 'Resolved', ko: '해결됨' },
  carried: { en: 'Carried over', ko: '그대로 이어짐' },
} satisfies Record<string, Label>;

import type { Label } from './label.js';

export const answerLabels = {
  options: { en: 'Options', ko: '선택지' },
  quickPicks: { en: 'Quick picks', ko: '빠른 선택' },
  value: { en: 'Your answer', ko: '답변' },
  ownWords: { en: 'Or answer in your own words', ko: '또는 직접 입력하세요' },
  addWords: { en: 'Add words to your pick, if you like', ko: '필요하면 선택에 설명을 덧붙이세요' },
  answerAgain: { en: 'Change…', ko: '바꾸기…' },
  earlierStands: {
    en: 'Leave this empty to keep the earlier answer.',
    ko: '비워 두면 이전 답변이 유지됩니다.',
  },
  typeHere: { en: 'Type your answer', ko: '답변을 입력하세요' },
  askAgain: { en: 'Ask me again later', ko: '나중에 다시 묻기' },
  pickSeveral: { en: 'Pick all that apply', ko: '해당하는 것을 모두 고르세요' },
  disposition: { en: 'Treat it as', ko: '처리 방식' },
  rationale: { en: 'Rationale', ko: '근거' },
  optional: { en: 'Optional', ko: '선택 사항' },
  clearChoice: { en: 'Clear choice', ko: '선택 해제' },
  barred: {
    en: 'This question’s classification bars this option.',
    ko: '이 질문의 분류상 고를 수 없는 선택지입니다.',
  },
  withPick: {
    en: 'These words go with your pick, as its rationale.',
    ko: '이 글은 고른 선택지의 근거로 함께 전달됩니다.',
  },
  closed: { en: 'Closed', ko: '종료됨' },
} satisfies Record<string, Label>;

export const stateLabels = {
  open: { en: 'Open', ko: '미답변' },
  incomplete: { en: 'Incomplete', ko: '작성 중' },
  answered: { en: 'Answered', ko: '답변함' },
  'sent-back': { en: 'Sends it back', ko: '돌려보냄' },
  reframed: { en: 'To be asked again', ko: '다시 묻기' },
  settled: { en: 'Settled', ko: '정리됨' },
  blocks: { en: 'Blocks approval', ko: '승인 차단' },
  decided: { en: 'Decided', ko: '결정함' },
  undecided: { en: 'Not decided', ko: '미결정' },
} satisfies Record<string, Label>;

export const decisionLabels = {
  verdict: { en: 'Verdict', ko: '판정' },
  clearVerdict: { en: 'Clear verdict', ko: '판정 해제' },
  reason: { en: 'Reason', ko: '사유' },
  reasonHint: { en: 'Needed when you send it back', ko: '수정 요청이나 반려에는 꼭 필요합니다' },
  reasonGiven: {
    en: 'Optional: your notes or answers already say why',
    ko: '선택 사항: 메모나 답변이 사유가 됩니다',
  },

  sentBackBy: { en: 'You send it back with your answer to', ko: '답변으로 돌려보낸 질문:' },
  approvedAgainstAnswer: {
    en: 'Your verdict lets the work go on, although you send it back with your answer to',
    ko: '판정은 진행을 허용하지만, 답변으로는 돌려보낸 질문:',
  },
  gateOpen: { en: 'Nothing blocks approval.', ko: '승인을 막는 항목이 없습니다.' },
  gateShut: { en: 'Approval is blocked by', ko: '승인을 막는 항목:' },
  staysBlocked: {
    en: 'Your approval will be exported, but the plan stays blocked by',
    ko: '승인은 내보내지지만 계획은 계속 차단됩니다. 막는 항목:',
  },
  candidates: { en: 'Candidate to implement', ko: '구현할 후보' },
  candidatesHint: {
    en: 'Counts only with an approval. With no choice, the recommended one is implemented.',
    ko: '승인할 때만 반영됩니다. 고르지 않으면 추천 후보를 구현합니다.',
  },
  recommended: { en: 'Recommended', ko: '추천' },

  affectedIds: { en: 'Affected ids', ko: '영향받는 ID' },
  affectedHint: {
    en: 'At least one is needed when you send it back.',
    ko: '수정 요청이나 반려에는 하나 이상 필요합니다.',
  },
  searchRows: { en: 'Search by id or text', ko: 'ID나 내용으로 검색' },
  noRowFound: { en: 'No row matches.', ko: '일치하는 행이 없습니다.' },
  fromNote: { en: 'from a note', ko: '메모에서' },
  additionalEvidence: { en: 'Additional evidence', ko: '추가 증거' },
  requestedScopeChange: { en: 'Requested scope change', ko: '범위 변경 요청' },

  directions: { en: 'Directions', ko: '구현 방향' },
  confirmed: { en: 'Confirmed', ko: '확정' },
  confirmHint: {
    en: 'The next run plans this direction and no other.',
    ko: '다음 실행은 이 방향으로만 계획을 세웁니다.',
  },
  pickFirst: { en: 'Pick a direction first.', ko: '먼저 방향을 고르세요.' },
  selectionNote: { en: 'Selection note', ko: '선택 메모' },
  constraints: { en: 'Constraints', ko: '제약 조건' },
} satisfies Record<string, Label>;

export const verdictLabels = {
  approved: { en: 'Approve', ko: '승인' },
  accepted: { en: 'Accept', ko: '수락' },
  'revision-requested': { en: 'Request revision', ko: '수정 요청' },
  rejected: { en: 'Reject', ko: '반려' },
} satisfies Record<string, Label>;

export const verdictHints: Record<keyof typeof verdictLabels, Label> = {
  approved: { en: 'Implement it as written.', ko: '이 계획대로 구현합니다.' },
  accepted: { en: 'The analysis stands.', ko: '분석을 그대로 받아들입니다.' },
  'revision-requested': { en: 'Send it back to be changed.', ko: '고쳐서 다시 받습니다.' },
  rejected: { en: 'Do not go on from this.', ko: '이대로는 진행하지 않습니다.' },
};

export const gateStopLabels = {
  aborted: { en: 'the plan was not verified', ko: '계획이 검증되지 않았습니다' },
  'not-understood': { en: 'a value that is not understood', ko: '해석할 수 없는 값입니다' },
  'not-ready': { en: 'the plan is not ready', ko: '계획이 아직 준비되지 않았습니다' },
} satisfies Record<string, Label>;

export const removeLabel = (id: string): Label => ({ en: `Remove ${id}`, ko: `${id} 빼기` });

export const moreRowsLabel = (count: number): Label => ({
  en: `${count} more; search to narrow the list.`,
  ko: `${count}개 더 있습니다. 검색해서 범위를 좁히세요.`,
});

export const menuLabels = {
  verdict: { en: 'Open the verdict', ko: '판정 열기' },
  startScreen: { en: 'Close this report', ko: '보고서 닫기' },
} satisfies Record<string, Label>;

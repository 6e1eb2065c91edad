import type { Label } from './label.js';

export const problemLabels = {
  'no-value': {
    en: 'Enter an answer, or clear the rest of this question.',
    ko: '답변을 입력하거나 이 질문의 나머지 입력을 지우세요.',
  },
  barred: {
    en: 'This question does not allow that treatment. Choose another.',
    ko: '이 질문에는 쓸 수 없는 처리 방식입니다. 다른 방식을 고르세요.',
  },
  'no-verdict': {
    en: 'Choose a verdict, or what you wrote for the decision cannot be exported.',
    ko: '판정을 고르세요. 판정이 없으면 결정에 쓴 내용을 내보낼 수 없습니다.',
  },
  'no-reason': { en: 'Give a reason for sending it back.', ko: '돌려보내는 사유를 입력하세요.' },
  'no-affected-ids': { en: 'Pick at least one affected id.', ko: '영향받는 ID를 하나 이상 고르세요.' },
  'unknown-affected-id': {
    en: 'Remove the affected ids that this report does not have.',
    ko: '이 보고서에 없는 ID를 빼세요.',
  },
  'unknown-candidate': {
    en: 'The chosen candidate is not in this plan. Choose again.',
    ko: '고른 후보가 이 계획에 없습니다. 다시 고르세요.',
  },
  'no-direction': {
    en: 'Pick and confirm a direction, or what you wrote for it cannot be exported.',
    ko: '방향을 고르고 확정하세요. 그래야 적은 내용을 내보낼 수 있습니다.',
  },
  unconfirmed: {
    en: 'Confirm the direction that you picked, or clear the choice.',
    ko: '고른 방향을 확정하거나 선택을 해제하세요.',
  },
} satisfies Record<string, Label>;

export const exportLabels = {
  refused: { en: 'Nothing was exported', ko: '문제가 있어 내보내지 않았습니다' },
  answersOnly: { en: 'Export answers only', ko: '답변만 내보내기' },
  answersOnlyHint: {
    en: 'What you wrote for the decision stays in your draft.',
    ko: '결정에 쓴 내용은 초안에 그대로 남습니다.',
  },
  incomplete: { en: 'To be fixed before export:', ko: '내보내기 전에 고칠 항목:' },
  notExported: { en: 'Not exported, and still in your draft:', ko: '내보내지 않고 초안에 남겨 둔 항목:' },
  unanswered: { en: 'Not answered:', ko: '답변하지 않은 질문:' },
  heldOut: { en: 'Held out until you confirm them:', ko: '확인할 때까지 보류되는 항목:' },
  text: { en: 'Sidecar text', ko: '응답 파일 내용' },
  belongs: { en: 'The file belongs at', ko: '파일을 둘 위치:' },
  willSave: { en: 'Export saves it to', ko: '내보내면 저장되는 위치:' },
  noVerdict: { en: 'No verdict is given.', ko: '판정을 내리지 않았습니다.' },
  noDirection: { en: 'No direction is picked.', ko: '방향을 고르지 않았습니다.' },
  candidateDropped: {
    en: 'The candidate that you picked is left out: it counts only with an approval.',
    ko: '고른 후보는 제외됩니다. 후보는 승인할 때만 반영됩니다.',
  },
  staysBlocked: {
    en: 'The plan stays blocked, despite your approval.',
    ko: '승인해도 계획은 계속 차단됩니다.',
  },
  yourResponse: { en: 'Your response', ko: '내 응답' },
  decide: { en: 'Decide', ko: '결정' },
  review: { en: 'Review', ko: '검토' },
  close: { en: 'Close', ko: '닫기' },
  showText: { en: 'Exact text', ko: '파일 내용' },
  agentWaits: { en: 'An agent is waiting', ko: '에이전트 대기 중' },
  send: { en: 'Send to the agent', ko: '에이전트에게 보내기' },
  sendShort: { en: 'Send', ko: '보내기' },
  download: { en: 'Download', ko: '다운로드' },
  save: { en: 'Save into place', ko: '제자리에 저장' },
  copy: { en: 'Copy', ko: '복사' },
  saving: { en: 'Saving…', ko: '저장하는 중…' },
  saved: { en: 'Saved to', ko: '저장했습니다:' },
  downloaded: {
    en: 'Downloaded. For the next run to find it, move it to',
    ko: '다운로드했습니다. 다음 실행이 읽을 수 있게 이 위치로 옮기세요:',
  },
  copied: {
    en: 'Copied. For the next run to find it, paste it into',
    ko: '복사했습니다. 다음 실행이 읽을 수 있게 이 파일에 붙여 넣으세요:',
  },
  textCopied: { en: 'Copied.', ko: '복사했습니다.' },
  textNotCopied: {
    en: 'The browser refused to copy. Select the exact text, or download it.',
    ko: '브라우저가 복사를 거부했습니다. 파일 내용을 선택하거나 다운로드하세요.',
  },
  'not-copied': {
    en: 'The browser refused to copy. Select the text below, and paste it into',
    ko: '브라우저가 복사를 거부했습니다. 아래 글을 선택해 이 파일에 붙여 넣으세요:',
  },
  framed: {
    en: 'This page is in a frame, which may block downloads. If no file arrived, copy the text below into',
    ko: '프레임 안에서는 다운로드가 차단될 수 있습니다. 파일을 받지 못했다면 아래 글을 이 파일에 붙여 넣으세요:',
  },
  sent: { en: 'Sent to the agent. Saved to', ko: '에이전트에게 보냈습니다. 저장 위치:' },
  empty: {
    en: 'Not sent yet. You have answered and decided nothing, and sending ends the agent’s wait.',
    ko: '아직 보내지 않았습니다. 답변도 결정도 없으며, 보내면 에이전트의 대기가 끝납니다.',
  },
  sendEmpty: { en: 'Send an empty response', ko: '빈 응답 보내기' },
  unseen: {
    en: 'Not saved yet. The response below was saved after you opened this page, and yours would replace it.',
    ko: '아직 저장하지 않았습니다. 이 페이지를 연 뒤에 아래 응답이 저장되었고, 저장하면 그 응답을 덮어씁니다.',
  },
  changedShort: { en: 'Changed since export', ko: '내보낸 뒤 바뀜' },
  notSaved: { en: 'Not saved.', ko: '저장되지 않았습니다.' },
  serverGone: { en: 'The server does not answer.', ko: '서버가 응답하지 않습니다.' },
  stillHere: { en: 'Everything you entered is still here.', ko: '입력한 내용은 모두 그대로 있습니다.' },
  downloadInstead: { en: 'Download instead', ko: '대신 다운로드' },
  changedSince: {
    en: 'You have made changes since the last export.',
    ko: '마지막으로 내보낸 뒤에 바뀐 내용이 있습니다.',
  },
  wouldLose: {
    en: 'Not saved yet. The sidecar already there holds blocks that would disappear:',
    ko: '아직 저장하지 않았습니다. 기존 응답 파일에서 사라지는 블록:',
  },
  unreadable: {
    en: 'Not saved yet. The sidecar already there cannot be read.',
    ko: '아직 저장하지 않았습니다. 기존 응답 파일을 읽을 수 없습니다.',
  },
  copyKept: {
    en: 'A copy of it will be kept under .history.',
    ko: '기존 파일의 사본은 .history에 보관됩니다.',
  },
  replace: { en: 'Replace it', ko: '덮어쓰기' },
  cancel: { en: 'Cancel', ko: '취소' },
  discard: { en: 'Discard draft', ko: '초안 버리기' },
} satisfies Record<string, Label>;

const counted = (count: number, noun: string): string | 0 =>
  count && `${count} ${noun}${count === 1 ? '' : 's'}`;

/** What an export would hold. `decision` is the verdict in the reader's language, or the direction's id. */
export function contentsLabel(answers: number, notes: number, decision?: string): Label {
  const en = [decision, counted(answers, 'answer'), counted(notes, 'note')].filter(Boolean).join(' · ');
  const ko = [decision, answers && `답변 ${answers}개`, notes && `메모 ${notes}개`]
    .filter(Boolean)
    .join(' · ');
  return en
    ? { en: `To be sent: ${en}`, ko: `보낼 내용: ${ko}` }
    : { en: 'Nothing to send yet.', ko: '아직 보낼 내용이 없습니다.' };
}

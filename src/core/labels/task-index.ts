import type { Label } from './label.js';

export const indexLabels = {
  title: { en: 'Runs', ko: '실행 목록' },
  nothingWaits: {
    en: 'Nothing: no run waits for an answer or a decision.',
    ko: '없습니다. 답변이나 결정을 기다리는 실행이 없습니다.',
  },
  broken: { en: 'Could not be opened', ko: '열 수 없는 보고서' },
  run: { en: 'Run', ko: '실행' },
  verdict: { en: 'Verdict', ko: '판정' },
  questions: { en: 'Questions', ko: '질문' },
  response: { en: 'Your response', ko: '내 응답' },
  superseded: { en: 'superseded', ko: '이후 실행으로 대체됨' },
  noneOpen: { en: 'No open question', ko: '미답변 질문 없음' },
  snapshot: {
    en: 'This list shows the folder as it was when rendered. Render it again to include new runs and answers.',
    ko: '렌더링한 시점의 폴더 내용입니다. 새 실행과 답변을 반영하려면 다시 렌더링하세요.',
  },
} satisfies Record<string, Label>;

export const responseLabels = {
  unasked: { en: 'Nothing asked', ko: '요청 없음' },
  unanswered: { en: 'Not answered', ko: '답변 전' },
  partly: { en: 'Partly answered', ko: '일부 답변함' },
  answered: { en: 'Answered', ko: '답변함' },
  'earlier-version': { en: 'Answered on an earlier version', ko: '이전 버전에 답변함' },
  unusable: { en: 'Its sidecar cannot be used', ko: '응답 파일을 쓸 수 없음' },
} satisfies Record<string, Label>;

export const decidedLabels = {
  approved: { en: 'You approved it', ko: '승인함' },
  accepted: { en: 'You accepted it', ko: '수락함' },
  selected: { en: 'You picked a direction', ko: '방향을 선택함' },
  'revision-requested': { en: 'You requested a revision', ko: '수정을 요청함' },
  rejected: { en: 'You rejected it', ko: '거부함' },
} satisfies Record<string, Label>;

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const openLabel = (count: number): Label => ({
  en: counted(count, 'open question'),
  ko: `미답변 질문 ${count}개`,
});

export const totalsLabel = (runs: number, tasks: number): Label => ({
  en: `${counted(runs, 'run')} of ${counted(tasks, 'task')}`,
  ko: `작업 ${tasks}개, 실행 ${runs}개`,
});

export const moreFaultsLabel = (count: number): Label => ({
  en: `and ${counted(count, 'more fault')}, which final-report validate lists`,
  ko: `그 밖의 오류 ${count}개는 final-report validate로 확인하세요`,
});

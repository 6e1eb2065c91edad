import type { Label } from './label.js';

/** The words of “What needs you” and “Next phase”. */
export const overviewLabels = {
  nextPhase: { en: 'Next phase', ko: '다음 페이즈' },
  thisRun: { en: 'This run', ko: '이번 실행' },
  next: { en: 'Next', ko: '다음' },
  needsNothing: {
    en: 'Nothing: this report asks no open question and takes no decision.',
    ko: '없습니다. 열린 질문도, 내릴 결정도 없는 보고서입니다.',
  },
  decision: { en: 'Decision', ko: '결정' },
  showFewer: { en: 'Show fewer', ko: '간단히 보기' },
  again: { en: 'Another round', ko: '한 차례 더' },
  stopped: { en: 'None', ko: '없음' },
  sentBack: { en: 'Your response sends this back for revision.', ko: '응답에 따라 수정하도록 돌려보냅니다.' },
  rejected: { en: 'Your response turns this down.', ko: '응답에 따라 반려합니다.' },
  gateOpen: {
    en: 'Nothing blocks the plan. Implementation can start once you approve it.',
    ko: '계획을 막는 항목이 없습니다. 승인하면 구현을 시작할 수 있습니다.',
  },
  approved: {
    en: 'You approve the plan, and nothing blocks it.',
    ko: '계획을 승인했고, 막는 항목이 없습니다.',
  },
  directionPicked: {
    en: 'The plan will follow the direction that you picked.',
    ko: '선택한 방향으로 계획을 세웁니다.',
  },
} satisfies Record<string, Label>;

export const showAllLabel = (more: number, waiting: number): Label => ({
  en: `Show ${more} more (${waiting || 'none'} waiting for you)`,
  ko: `${more}개 더 보기 (답변 대기 ${waiting}개)`,
});

/** The ids of the questions that block follow this. */
export function gateShutLabel(causes: Label[], hasIds: boolean): Label {
  const because = (language: keyof Label): string =>
    causes.length > 0 ? ` (${causes.map((cause) => cause[language]).join('; ')})` : '';
  return {
    en: `The plan cannot be approved yet${because('en')}.${hasIds ? ' It waits for' : ''}`,
    ko: `아직 계획을 승인할 수 없습니다${because('ko')}.${hasIds ? ' 막는 항목:' : ''}`,
  };
}

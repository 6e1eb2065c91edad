import { childOf } from '../json/json-value.js';
import type { Label } from './label.js';

export const phaseLabels = {
  'requirements-discovery': { en: 'Requirements', ko: '요구사항' },
  'error-analysis': { en: 'Error analysis', ko: '오류 분석' },
  'implementation-option-selection': { en: 'Direction', ko: '방향 선택' },
  'implementation-planning': { en: 'Plan', ko: '계획' },
  implementation: { en: 'Implementation', ko: '구현' },
  'final-verification': { en: 'Verification', ko: '최종 검증' },
  'release-handoff': { en: 'Release', ko: '릴리스' },
} satisfies Record<string, Label>;

export function phaseTitle(taskType: string): Label {
  const words = taskType.charAt(0).toUpperCase() + taskType.slice(1).replaceAll('-', ' ');
  return (childOf(phaseLabels, taskType) as Label | undefined) ?? { en: words, ko: words };
}

export const nextPhaseLabels = {
  ready: { en: 'Ready', ko: '준비됨' },
  pending: { en: 'Not decided yet', ko: '아직 미정' },
  blocked: { en: 'Blocked', ko: '차단됨' },
  terminal: { en: 'None: the task is finished', ko: '없음: 작업 완료' },
} satisfies Record<string, Label>;

/** The English sentence is the routing's own `rationale`, which programs read too. */
export function gateInKorean(blockingIds: string[], stops: string[]): string {
  const causes = [...stops, ...blockingIds].join(', ');
  return causes
    ? `아직 계획을 승인할 수 없습니다. 막는 항목: ${causes}`
    : '계획을 막는 항목이 없습니다. 승인하면 구현을 시작할 수 있습니다.';
}

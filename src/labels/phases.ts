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

export const nextPhaseLabels = {
  ready: { en: 'Ready', ko: '준비됨' },
  pending: { en: 'Not decided yet', ko: '아직 미정' },
  blocked: { en: 'Blocked', ko: '차단됨' },
  terminal: { en: 'None: the task is finished', ko: '없음: 작업 완료' },
} satisfies Record<string, Label>;

import type { NextPhase } from '../../core/report/routing.js';

/** Such as `implementation (ready). Nothing blocks the plan.` */
export function describePhase({ phase, status, rationale }: NextPhase): string {
  return `${phase || 'none'} (${status}). ${rationale}`.trim();
}

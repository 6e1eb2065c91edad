import type { NextPhase } from '../../../core/report/routing.js';

/** What the first screen's widgets know of the report, beyond what an export needs. */
export interface Overview {
  /** As the report has it, before any response. */
  next: Omit<NextPhase, 'rationale'>;
  /** By question: what it asks, as written and then, if there is one, in translation. */
  excerpts: Record<string, [source: string, translated?: string]>;
}

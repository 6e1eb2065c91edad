import { nextPhaseAfter } from '../../../core/judge/next-phase.js';
import type { NextPhase } from '../../../core/report/routing.js';
import { findResponse } from '../../files/find-response.js';
import type { Subject } from './subject.js';

export const RECORD_FAILED: NextPhase = {
  phase: '',
  status: 'blocked',
  rationale:
    'This run has no valid, current record. Fix the faults that finalize lists, then finalize it again.',
};

/** Nothing follows from a record that does not pass, whatever it says. */
export async function nextPhaseOf(subject: Subject): Promise<NextPhase> {
  const report = await subject.soundReport();
  return report ? nextPhaseAfter(report, findResponse(report)) : RECORD_FAILED;
}

// What a plan's decision and an analysis's review share.
import { sendsBack, type Answer } from '../../sidecar/sidecar.js';
import { asQuoted } from '../../sidecar/text.js';
import type { ReportProblem } from '../problem.js';

export const NO_VERDICT = 'is missing, so the rest of the decision would be dropped';

export function sendsWorkBack({ disposition }: Pick<Answer, 'disposition'>): boolean {
  return disposition === 'request-revision' || disposition === 'reject';
}

/** Work that is sent back needs a reason. An answer that sends it back is one, so the reason then points to it. */
export function validateReason(
  status: string,
  given: string | undefined,
  answers: readonly Answer[],
  reportProblem: ReportProblem,
): string {
  const reason = asQuoted(given);
  if (reason || !sendsBack(status)) return reason;
  const ids = answers.filter(sendsWorkBack).map(({ id }) => id);
  if (ids.length) return `See the ${ids.length > 1 ? 'answers' : 'answer'} to ${ids.join(', ')}.`;
  reportProblem('no-reason', 'reason', `${status} needs a reason`);
  return '';
}

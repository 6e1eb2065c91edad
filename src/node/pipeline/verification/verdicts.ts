import type { GivenVerdict } from '../../../core/generated/verdicts.js';
import { validate } from '../../../core/generated/verdicts.validate.js';
import { fault, quoteValue, type Issue, type Origin, type Result } from '../../../core/json/issue.js';
import { childOf } from '../../../core/json/json-value.js';
import { parseChecked } from '../input-files.js';
import type { Run } from '../manifest.js';
import { CRITICAL, statesOf, type ItemState, type PlanQueue, type Verdict } from './queue.js';
import { updateQueue } from './update.js';

/** A list of verdicts, bare or as `{verdicts, usage}`. */
export function checkVerdicts(data: unknown, origin: Origin): Result<GivenVerdict[]> {
  return parseChecked(JSON.stringify(childOf(data, 'verdicts') ?? data), validate, origin);
}

function verdictOf(given: GivenVerdict, worker: string, { item }: ItemState, round: number): Verdict {
  const { planItemId, verdict, reason, classification } = given;
  return {
    planItemId,
    fingerprint: item.fingerprint,
    round,
    worker,
    verdict,
    reason: reason?.trim() || undefined,
    // An objection that does not say that it is minor is not the lead's to settle.
    classification: verdict === 'disagree' ? classification?.trim() || CRITICAL : undefined,
  };
}

/** The verdict to add, nothing if it is on record already, or the key at fault and why. */
function admit(
  given: GivenVerdict,
  worker: string,
  state: ItemState,
  round: number,
): Verdict | undefined | [string, string] {
  const { item, standing } = state;
  if (given.fingerprint !== undefined && given.fingerprint !== item.fingerprint)
    return ['fingerprint', `${item.planItemId} has changed since it was judged; verify it again`];
  if (given.verdict === 'disagree' && !given.reason?.trim())
    return ['reason', 'is required with disagree, but missing'];

  const verdict = verdictOf(given, worker, state, round);
  const earlier = standing.find((one) => one.worker === worker);
  if (!earlier || earlier.round < item.round) return verdict;
  if (earlier.verdict === 'agree') return verdict.verdict === 'agree' ? undefined : verdict;
  if (earlier.reason === verdict.reason && earlier.classification === verdict.classification)
    return undefined;
  return [
    'verdict',
    `${worker} disagreed with this version of ${item.planItemId} in round ${earlier.round}, and that stays on record; after a fix, run "plan-items prepare" first`,
  ];
}

/** Adds one verifier's verdicts to the current round, all or none. Recording them again changes nothing. */
export function recordVerdicts(
  run: Run,
  worker: string,
  given: readonly GivenVerdict[],
  origin: Origin,
): Promise<Result<PlanQueue>> {
  return updateQueue(run, (queue) => {
    const states = new Map(statesOf(queue).map((state) => [state.item.planItemId, state]));
    const seen = new Set<string>();
    const issues: Issue[] = [];
    const added = given.flatMap((one, index) => {
      const state = states.get(one.planItemId);
      const problem = seen.has(one.planItemId) ? 'has two verdicts' : !state && 'is not an item of the plan';
      seen.add(one.planItemId);
      const result =
        state && !problem
          ? admit(one, worker, state, queue.round)
          : ['planItemId', `${quoteValue(one.planItemId)} ${problem}`];
      if (!Array.isArray(result)) return result ?? [];
      issues.push(fault(origin, `[${index}].${result[0]}`, result[1] ?? ''));
      return [];
    });
    return issues.length
      ? { ok: false, issues }
      : { ok: true, value: { ...queue, verdicts: [...queue.verdicts, ...added] } };
  });
}

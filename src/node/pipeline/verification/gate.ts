// The record's `planBodyVerification`, computed from the queue.
import type { ConvergenceState } from '../../../core/generated/convergence-state.js';
import { statesOf, type ItemState, type PlanQueue, type Verdict } from './queue.js';

export type Verification = NonNullable<ConvergenceState['planBodyVerification']>;
type ItemResult = NonNullable<Verification['items']>[number];

/** A verifier's reason. A report names a worker's own finding as `<worker>:F-NNN`, and refuses a bare one. */
export function reasonOf({ worker, reason = '' }: Pick<Verdict, 'worker' | 'reason'>): string {
  return reason.trim().replace(/(?<![\w-]|\w:)F-\d+/g, (id) => `${worker}:${id}`);
}

function resultOf({ item, history, standing, objections, outcome }: ItemState): ItemResult['result'] {
  if (standing.length === 0) return undefined;
  if (objections.length > 0) return outcome?.reason === undefined ? 'failed' : 'dissent';
  const wasFixed = history.some(
    ({ verdict, fingerprint }) => verdict === 'disagree' && fingerprint !== item.fingerprint,
  );
  return wasFixed ? 'fixed' : 'passed';
}

/** Every disagreement stays on record, also one that was fixed or withdrawn. */
function noteOf({ history, standing, outcome }: ItemState): string | undefined {
  const dissent = history.filter(({ verdict }) => verdict === 'disagree');
  const paragraphs = [
    ...dissent.map(
      (verdict) => `${verdict.worker} disagreed in round ${verdict.round}: ${reasonOf(verdict)}`,
    ),
    standing.length === 0 && 'This version has no verdict.',
    outcome?.reason !== undefined &&
      `The lead settled it: ${reasonOf({ worker: 'lead', reason: outcome.reason })}`,
    outcome?.clarificationId && `Put to the reader as ${outcome.clarificationId}.`,
  ];
  return paragraphs.filter(Boolean).join('\n\n') || undefined;
}

function gateResultOf(items: readonly ItemResult[]): Verification['gateResult'] {
  const results = new Set(items.map(({ result }) => result));
  if (results.has(undefined)) return 'aborted-non-result';
  if (results.has('failed')) return 'blocked-by-disagreement';
  return results.has('dissent') ? 'passed-with-dissent' : 'passed';
}

export function verificationOf(queue: PlanQueue): Verification {
  const items = statesOf(queue).map((state) => ({
    planItemId: state.item.planItemId,
    result: resultOf(state),
    note: noteOf(state),
  }));
  return { gating: queue.gating, gateResult: gateResultOf(items), rounds: queue.round, items };
}

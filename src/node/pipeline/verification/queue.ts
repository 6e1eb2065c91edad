// The rules of verification. Everything here is computed from the queue, and nothing reads or writes a file.
import type {
  DisputeOutcome,
  PlanQueue,
  QueuedItem,
  Verdict,
} from '../../../core/generated/convergence-state.js';
import { sha256Of } from '../../files/sha256.js';

export type { PlanQueue, QueuedItem, Verdict };

export const NONCRITICAL = 'noncritical-dissent';
export const CRITICAL = 'correctness-critical';

export interface ItemState {
  item: QueuedItem;
  /** Every verdict on the item, on its earlier versions too. */
  history: Verdict[];
  /** Each verifier's last verdict on the item as it is now. */
  standing: Verdict[];
  objections: Verdict[];
  /** Names these very objections, so that a settlement or a question does not cover later ones. */
  key: string;
  outcome?: DisputeOutcome;
  /** The named verifiers who have yet to judge the item in its round. */
  owedBy: string[];
  isPending: boolean;
}

export function statesOf({ items, verdicts, verifiers, disputes }: PlanQueue): ItemState[] {
  const histories = new Map(items.map(({ planItemId }) => [planItemId, [] as Verdict[]]));
  for (const verdict of verdicts) histories.get(verdict.planItemId)?.push(verdict);
  const outcomes = new Map(disputes.map((outcome) => [outcome.key, outcome]));
  return items.map((item) => {
    const history = histories.get(item.planItemId) ?? [];
    const current = history.filter(({ fingerprint }) => fingerprint === item.fingerprint);
    const standing = [...new Map(current.map((verdict) => [verdict.worker, verdict])).values()];
    const objections = standing.filter(({ verdict }) => verdict === 'disagree');
    const key = objections.length ? sha256Of(JSON.stringify(objections)).slice(0, 16) : '';
    const inRound = standing.filter(({ round }) => round >= item.round).map(({ worker }) => worker);
    const owedBy = verifiers.filter((worker) => !inRound.includes(worker));
    const isPending = inRound.length === 0 || owedBy.length > 0;
    return { item, history, standing, objections, key, outcome: outcomes.get(key), owedBy, isPending };
  });
}

/** Disputed, and neither settled by the lead nor put to the person. */
export const isOpenDispute = ({ objections, outcome }: ItemState): boolean =>
  objections.length > 0 && !outcome;

export const isNoncritical = ({ objections }: ItemState): boolean =>
  objections.every(({ classification }) => classification === NONCRITICAL);

export const idsOf = (states: readonly ItemState[]): string[] => states.map(({ item }) => item.planItemId);

/** The items that a verifier has yet to judge. With no verifier named, any one may judge an item. */
export function owedBy(worker: string, queue: PlanQueue): ItemState[] {
  const isNamed = queue.verifiers.includes(worker);
  return statesOf(queue).filter((state) => (isNamed ? state.owedBy.includes(worker) : state.isPending));
}

/** The disputed items that the one self-fix is for. There are none once round 2 has begun. */
const selfFixItemsOf = ({ gating, round }: PlanQueue, states: ItemState[]): ItemState[] =>
  gating && round === 1 ? states.filter(isOpenDispute) : [];

export interface PlanNow extends Pick<PlanQueue, 'narrativeSha256' | 'gating' | 'verifiers'> {
  items: Pick<QueuedItem, 'planItemId' | 'fieldPath' | 'fingerprint' | 'prompt'>[];
  /** The self-fix's ledger has been applied, even if that changed nothing. */
  selfFixApplied: boolean;
}

/**
 * The queue for the plan as it is now. A new round starts only when the last is complete and something is due.
 * While the self-fix is still to come, an edit that leaves the disputed items alone is verified within round 1.
 */
export function nextQueue(previous: PlanQueue | undefined, now: PlanNow): PlanQueue {
  const { narrativeSha256, gating, verifiers, selfFixApplied } = now;
  const before = previous ? statesOf({ ...previous, verifiers }) : [];
  const isComplete = before.length > 0 && !before.some(({ isPending }) => isPending);
  const fingerprints = new Map(now.items.map(({ planItemId, fingerprint }) => [planItemId, fingerprint]));
  const isChanged = ({ item }: ItemState): boolean => fingerprints.get(item.planItemId) !== item.fingerprint;
  const toFix = previous ? selfFixItemsOf(previous, before) : [];
  const isFixed = isComplete && toFix.length > 0 && (selfFixApplied || toFix.some(isChanged));

  const states = new Map(before.map((state) => [state.item.planItemId, state]));
  const keptRounds = now.items.map(({ planItemId }) => {
    const state = states.get(planItemId);
    const isDue = !state || isChanged(state) || (isFixed && isOpenDispute(state));
    return isDue ? undefined : state.item.round;
  });
  const startsRound = toFix.length > 0 ? isFixed : isComplete && keptRounds.includes(undefined);
  const round = (previous?.round ?? 1) + (startsRound ? 1 : 0);
  const items = now.items.map(({ planItemId, fieldPath, fingerprint, prompt }, index) => ({
    planItemId,
    fieldPath,
    fingerprint,
    prompt,
    round: keptRounds[index] ?? round,
  }));
  const { verdicts = [], disputes = [] } = previous ?? {};
  // A corrections ledger fits only the narrative that it was made for.
  const keepsLedger = selfFixApplied || narrativeSha256 === previous?.narrativeSha256;
  const selfFixPath = keepsLedger ? previous?.selfFixPath : undefined;
  return { narrativeSha256, gating, round, verifiers, selfFixPath, items, verdicts, disputes };
}

export type Action = 'verify' | 'self-fix' | 'reverify' | 'resolve-dissent' | 'ask-user' | 'done';

/** What verification needs next, and for which items. `isAnswered` says whether the person answered a question. */
export function nextActionOf(
  queue: PlanQueue,
  isAnswered: (id: string) => boolean,
): { action: Action; states: ItemState[] } {
  const all = statesOf(queue);
  const open = all.filter(isOpenDispute);
  const waiting = all.filter(
    ({ outcome }) => outcome?.clarificationId && !isAnswered(outcome.clarificationId),
  );
  const steps: [Action, ItemState[]][] = [
    [queue.round === 1 ? 'verify' : 'reverify', all.filter(({ isPending }) => isPending)],
    ['self-fix', selfFixItemsOf(queue, all)],
    ['resolve-dissent', open.filter(isNoncritical)],
    ['ask-user', [...open, ...waiting]],
  ];
  const [action, states] = steps.find(([, due]) => due.length > 0) ?? ['done', []];
  return { action, states };
}

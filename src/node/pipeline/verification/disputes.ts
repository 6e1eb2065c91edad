// The three things that can become of a disagreement: a self-fix, the lead's settlement, or a question.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { quoteValue, refuse, type Result } from '../../../core/json/issue.js';
import { childOf, textOf, type JsonObject } from '../../../core/json/json-value.js';
import { numberedId } from '../../../core/report/ids.js';
import { initCorrections } from '../corrections/init.js';
import { addQuestions } from '../decisions/add.js';
import { clarificationItemsOf } from '../decisions/ledger.js';
import { locateLedger, updateLedger, type LedgerPlace } from '../decisions/update.js';
import type { Run, RunFile } from '../manifest.js';
import { readQuestions } from '../run/questions.js';
import { reasonOf } from './gate.js';
import { readPlan, type Plan } from './plan.js';
import {
  CRITICAL,
  isNoncritical,
  isOpenDispute,
  nextActionOf,
  NONCRITICAL,
  statesOf,
  type ItemState,
  type PlanQueue,
} from './queue.js';
import { readConvergence, requireQueue } from './state.js';
import { updateQueue } from './update.js';

const placeOf = (run: Run): Result<LedgerPlace> =>
  locateLedger({ runManifest: run.manifestFile.path, projectRoot: run.root });

/** Disputes are decided only on the plan that the verdicts are about. */
function readCurrent(run: Run): Result<{ file: RunFile; queue: PlanQueue; plan: Plan }> {
  const read = readConvergence(run);
  if (!read.ok) return read;
  const { file, state } = read.value;
  const queue = requireQueue(file, state.planItems);
  if (!queue.ok) return queue;
  const plan = readPlan(run);
  if (!plan.ok) return plan;
  if (plan.value.narrativeSha256 === queue.value.narrativeSha256)
    return { ok: true, value: { file, queue: queue.value, plan: plan.value } };
  return refuse(file, 'planItems', 'is for an earlier narrative; run "plan-items prepare"');
}

const objectionsOf = ({ objections }: ItemState): string =>
  objections.map((one) => `Objection from ${one.worker}: ${reasonOf(one)}`).join('\n\n');

/** Writes the corrections ledger of the one self-fix, with a rewrite for each disputed item. Gives its path. */
export async function startSelfFix(run: Run): Promise<Result<string>> {
  const current = readCurrent(run);
  if (!current.ok) return current;
  const { file, queue } = current.value;
  const { action, states } = nextActionOf(queue, () => false);
  if (action !== 'self-fix')
    return refuse(
      file,
      'planItems',
      `has no self-fix due: there is one, after a disagreement in round 1 of a gating plan; next is ${action}`,
    );
  const earlier = queue.selfFixPath && resolve(run.root, queue.selfFixPath);
  if (earlier && existsSync(earlier)) return { ok: true, value: earlier };

  const ledger = initCorrections(
    run,
    states.map((state, index) => ({
      id: numberedId('K', index + 1),
      op: 'rewrite',
      path: state.item.fieldPath,
      rule: `Revise ${state.item.planItemId} so that the objections no longer hold, and keep its id. If they are mistaken, give the value back unchanged.`,
      context: objectionsOf(state),
    })),
  );
  if (!ledger.ok) return ledger;
  const saved = await updateQueue(run, (now) => ({
    ok: true,
    value: { ...now, selfFixPath: ledger.value.artifactPath },
  }));
  return saved.ok ? { ok: true, value: ledger.value.path } : saved;
}

function whyNotSettled(state: ItemState | undefined, reason: string): string | undefined {
  if (!state) return 'is not an item of the plan';
  const { objections, outcome, isPending } = state;
  if (objections.length === 0) return 'is not disputed';
  if (isPending) return 'still waits for a verdict';
  if (outcome?.clarificationId)
    return `has been put to the person as ${outcome.clarificationId}, so it is theirs to decide`;
  if (outcome && outcome.reason !== reason) return 'is already settled, with another reason';
  return isNoncritical(state)
    ? undefined
    : `has an objection that is not ${NONCRITICAL}, so only the person can decide it; run "plan-items ask-user"`;
}

/** The lead keeps an item against noncritical dissent. The dissent stays on record. */
export async function resolveDissent(
  run: Run,
  planItemId: string,
  reason: string,
): Promise<Result<PlanQueue>> {
  const current = readCurrent(run);
  if (!current.ok) return current;
  return updateQueue(run, (queue, file) => {
    const state = statesOf(queue).find(({ item }) => item.planItemId === planItemId);
    const refusal = whyNotSettled(state, reason);
    if (refusal || !state) return refuse(file, 'planItems', `${quoteValue(planItemId)} ${refusal}`);
    const disputes = state.outcome
      ? queue.disputes
      : [...queue.disputes, { planItemId, key: state.key, reason }];
    return { ok: true, value: { ...queue, disputes } };
  });
}

function questionOf(state: ItemState, content: JsonObject | undefined): JsonObject & { statement: string } {
  const id = state.item.planItemId;
  const wording = textOf(childOf(content?.step, 'action') ?? childOf(content?.option, 'name'));
  const isMinor = isNoncritical(state);
  const usual = { reach: 'in-repo', directionChange: 'none' };
  const revise = {
    role: isMinor ? 'alternative' : 'recommended',
    answer: 'Revise it to meet the objection.',
    rationale: 'The plan goes back to its writer, and is verified again.',
    disposition: 'request-revision',
    addedWork: 'Another planning run.',
  };
  const keep = {
    role: 'alternative',
    answer: isMinor
      ? 'Keep it as it is, and accept the risk.'
      : 'Keep it as it is; the objection does not apply.',
    rationale: 'The plan can then be approved. The objection stays on record.',
    disposition: isMinor ? 'accept-risk' : 'answer',
    addedWork: 'none',
  };
  return {
    kind: 'decision',
    statement: [`Should ${id} be revised?`, wording && `The plan says: ${wording}`, objectionsOf(state)]
      .filter(Boolean)
      .join('\n\n'),
    blocks: 'approval',
    options: [revise, keep].map((option) => ({ ...option, ...usual })),
    approvalContext: { classification: isMinor ? NONCRITICAL : CRITICAL },
  };
}

/** Puts each disagreement that is still open to the person, as a question that blocks approval. */
export async function askUser(run: Run): Promise<Result<PlanQueue>> {
  const current = readCurrent(run);
  if (!current.ok) return current;
  const place = placeOf(run);
  if (!place.ok) return place;
  const questions = readQuestions(run);
  if (!questions.ok) return questions;
  const { queue, plan } = current.value;
  const live = new Set<string | undefined>(
    questions.value.filter(({ status }) => status !== 'obsolete').map(({ id }) => id),
  );
  const contents = new Map(plan.items.map(({ planItemId, content }) => [planItemId, content]));
  const due = statesOf(queue)
    .filter(
      (state) =>
        isOpenDispute(state) || (state.outcome?.clarificationId && !live.has(state.outcome.clarificationId)),
    )
    .map((state) => ({ state, question: questionOf(state, contents.get(state.item.planItemId)) }));
  if (due.length === 0) return { ok: true, value: queue };

  // After a kill between the two writes, the questions are in the ledger but not yet in the queue.
  const linked = new Set(queue.disputes.map(({ clarificationId }) => clarificationId));
  const unlinked = questions.value.filter(({ id, status }) => status === 'open' && !linked.has(id));
  const idByStatement = new Map<string, string | undefined>(
    unlinked.map(({ id, statement }) => [statement, id]),
  );
  const fresh = due.map(({ question }) => question).filter(({ statement }) => !idByStatement.has(statement));
  const added = await addQuestions(place.value, fresh, place.value.file);
  if (!added.ok) return added;
  for (const [index, { statement }] of fresh.entries()) idByStatement.set(statement, added.value[index]);
  const asked = due.map(({ state: { item, key }, question }) => ({
    planItemId: item.planItemId,
    key,
    clarificationId: idByStatement.get(question.statement),
  }));
  return updateQueue(run, (now) => ({ ok: true, value: { ...now, disputes: [...now.disputes, ...asked] } }));
}

/** Marks an open question as obsolete once the item that it is about has been edited or removed. */
export async function withdrawStaleQuestions(run: Run, queue: PlanQueue): Promise<Result<unknown>> {
  const keys = new Set(statesOf(queue).map(({ key }) => key));
  const stale = new Set(
    queue.disputes.flatMap(({ key, clarificationId }) => (keys.has(key) ? [] : (clarificationId ?? []))),
  );
  if (stale.size === 0) return { ok: true, value: undefined };
  const place = placeOf(run);
  if (!place.ok) return place;
  return updateLedger(place.value.file, (ledger) => {
    const open = new Set(
      clarificationItemsOf(ledger).flatMap(({ id, status }) => (status === 'open' ? [id] : [])),
    );
    for (const row of ledger.activeClarifications)
      if (stale.has(row.id) && open.has(row.id)) row.status = 'obsolete';
    return { ok: true, value: undefined };
  });
}

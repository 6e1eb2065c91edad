import type { Result } from '../../../core/json/issue.js';
import { readInvocations, VERIFIER, type Invocation } from '../dispatch/invocations.js';
import { checkName, reserve, saveInvocation } from '../dispatch/reserve.js';
import type { Run } from '../manifest.js';
import { withdrawStaleQuestions } from './disputes.js';
import { readPlan } from './plan.js';
import { nextQueue, owedBy, type PlanQueue } from './queue.js';
import { isSelfFixApplied } from './state.js';
import { writeQueue } from './update.js';

/** The queue that the plan gives now, after `previous`. It writes nothing. */
export function queueFor(
  run: Run,
  previous: PlanQueue | undefined,
  verifiers = previous?.verifiers ?? [],
): Result<PlanQueue> {
  const plan = readPlan(run);
  if (!plan.ok) return plan;
  const selfFixApplied = isSelfFixApplied(run, previous);
  return { ok: true, value: nextQueue(previous, { ...plan.value, verifiers, selfFixApplied }) };
}

/** Retires the verifiers' reservations that are no longer needed, apart from those of `keep`. */
export function retireVerifiers(run: Run, keep: (worker: string) => boolean): Result<unknown> {
  const all = readInvocations(run);
  for (const one of all.ok ? all.value : []) {
    if (one.audience !== VERIFIER || one.status !== 'reserved' || keep(one.worker)) continue;
    const saved = saveInvocation(run, {
      ...one,
      status: 'rejected',
      note: 'no item waits for this verifier',
    });
    if (!saved.ok) return saved;
  }
  return all;
}

/** Brings the queue up to date, and reserves a prompt for each verifier that has items to judge. */
export async function prepare(
  run: Run,
  verifiers?: string[],
): Promise<Result<{ queue: PlanQueue; reserved: Invocation[] }>> {
  for (const name of verifiers ?? []) {
    const checked = checkName(run, "a worker's name", name);
    if (!checked.ok) return checked;
  }
  const written = await writeQueue(run, (previous) =>
    queueFor(run, previous, verifiers && [...new Set(verifiers)]),
  );
  if (!written.ok) return written;
  const queue = written.value;
  const withdrawn = await withdrawStaleQuestions(run, queue);
  if (!withdrawn.ok) return withdrawn;

  const workers = (queue.verifiers.length ? queue.verifiers : [VERIFIER]).filter(
    (name) => owedBy(name, queue).length,
  );
  const retired = retireVerifiers(run, (worker) => workers.includes(worker));
  if (!retired.ok) return retired;
  const reserved: Invocation[] = [];
  for (const worker of workers) {
    const made = await reserve(run, { audience: VERIFIER, worker });
    if (!made.ok) return made;
    reserved.push(made.value.invocation);
  }
  return { ok: true, value: { queue, reserved } };
}

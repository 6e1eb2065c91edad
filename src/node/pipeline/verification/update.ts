import { validate } from '../../../core/generated/convergence-state.validate.js';
import type { Result } from '../../../core/json/issue.js';
import { withSpellingsOf } from '../../../core/json/written-numbers.js';
import { jsonText, parseChecked } from '../input-files.js';
import { updateLocked } from '../ledger-lock.js';
import { requiredFileOf, type Run, type RunFile } from '../manifest.js';
import { verificationOf } from './gate.js';
import type { PlanQueue } from './queue.js';
import { EMPTY_CONVERGENCE, requireQueue } from './state.js';

/** Replaces the queue while no other process does, and computes the gate from it. A refusal writes nothing. */
export async function writeQueue(
  run: Run,
  change: (queue: PlanQueue | undefined, file: RunFile) => Result<PlanQueue>,
): Promise<Result<PlanQueue>> {
  const file = requiredFileOf(run, 'convergenceStatePath');
  if (!file.ok) return file;
  return updateLocked(file.value.path, file.value, (current = jsonText(EMPTY_CONVERGENCE)) => {
    const state = parseChecked(current, validate, file.value);
    if (!state.ok) return state;
    const { planItems, planBodyVerification } = state.value;
    const queue = change(planItems, file.value);
    if (!queue.ok) return queue;
    const next = {
      ...state.value,
      // Another program's result may hold dissent, so it is kept.
      ...(!planItems && { earlierPlanBodyVerification: planBodyVerification }),
      planBodyVerification: verificationOf(queue.value),
      planItems: queue.value,
    };
    return { ok: true, value: { text: jsonText(withSpellingsOf(state.value, next)), result: queue.value } };
  });
}

/** The same, for a queue that must exist already. */
export function updateQueue(
  run: Run,
  change: (queue: PlanQueue, file: RunFile) => Result<PlanQueue>,
): Promise<Result<PlanQueue>> {
  return writeQueue(run, (current, file) => {
    const queue = requireQueue(file, current);
    return queue.ok ? change(queue.value, file) : queue;
  });
}

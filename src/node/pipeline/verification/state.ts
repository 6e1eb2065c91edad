// The queue lives in convergence state beside its result, so that one atomic write changes both.
import { existsSync } from 'node:fs';
import type { ConvergenceState } from '../../../core/generated/convergence-state.js';
import { validate } from '../../../core/generated/convergence-state.validate.js';
import { refuse, type Result } from '../../../core/json/issue.js';
import { readChecked, readText } from '../input-files.js';
import { fileOf, requiredFileOf, type Run, type RunFile } from '../manifest.js';
import type { PlanQueue } from './queue.js';

/** A run with a single agent has nothing to cross-verify. */
export const EMPTY_CONVERGENCE: ConvergenceState = { crossVerification: {} };

export function readConvergence(run: Run): Result<{ file: RunFile; state: ConvergenceState }> {
  const file = requiredFileOf(run, 'convergenceStatePath');
  if (!file.ok) return file;
  if (!existsSync(file.value.path))
    return { ok: true, value: { file: file.value, state: EMPTY_CONVERGENCE } };
  const state = readChecked(file.value.path, validate, file.value);
  return state.ok ? { ok: true, value: { file: file.value, state: state.value } } : state;
}

export function requireQueue(file: RunFile, queue: PlanQueue | undefined): Result<PlanQueue> {
  return queue
    ? { ok: true, value: queue }
    : refuse(file, 'planItems', 'is missing; "plan-items prepare" writes it');
}

export function readQueue(run: Run): Result<PlanQueue> {
  const read = readConvergence(run);
  return read.ok ? requireQueue(read.value.file, read.value.state.planItems) : read;
}

/** Applying a corrections ledger records an activity that cites it, whether the writer or the lead applies it. */
export function isSelfFixApplied(run: Run, queue: PlanQueue | undefined): boolean {
  const file = fileOf(run, 'leadEventsPath');
  if (!file || !queue?.selfFixPath) return false;
  const activities = readText(file.path, file);
  return activities.ok && activities.value.includes(JSON.stringify(`${queue.selfFixPath}:1`));
}

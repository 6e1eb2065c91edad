import type { RunIdentity } from './load.js';
import { TASK_TYPES } from './record.js';

type RunKey = Pick<RunIdentity, 'taskKey' | 'taskType' | 'seq'>;

/** A task type that we do not know comes after those that we do. */
const phaseOf = ({ taskType }: RunKey): number => [...TASK_TYPES, taskType].indexOf(taskType);

/** Orders the runs of one task: by phase, then by number. */
export function byRunOrder(a: RunKey, b: RunKey): number {
  return (
    phaseOf(a) - phaseOf(b) || a.taskType.localeCompare(b.taskType, 'en') || Number(a.seq) - Number(b.seq)
  );
}

export function comesBefore(a: RunKey, b: RunKey): boolean {
  return a.taskKey === b.taskKey && byRunOrder(a, b) < 0;
}

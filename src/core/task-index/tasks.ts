import { TASK_TYPES } from '../report/record.js';
import { byRunOrder } from '../report/run-order.js';
import type { RunSummary } from './run-summary.js';

export interface IndexedRun extends RunSummary {
  /** The task has moved on, so what this run left open is no longer asked here. */
  superseded: boolean;
}

export interface Task {
  taskKey: string;
  /** The latest first. */
  runs: IndexedRun[];
}

function groupBy(runs: readonly RunSummary[], key: 'taskKey' | 'taskType'): Map<string, RunSummary[]> {
  const groups = new Map<string, RunSummary[]>();
  for (const run of runs) {
    const group = groups.get(run[key]) ?? [];
    group.push(run);
    groups.set(run[key], group);
  }
  return groups;
}

const timeOf = ({ createdAt }: RunSummary): number =>
  /^\d{4}-\d\d-\d\d/.test(createdAt) ? Date.parse(createdAt) : NaN;

const isPhase = ({ taskType }: RunSummary): boolean => TASK_TYPES.some((type) => type === taskType);

/** A task can go back to an earlier phase, so dates say best which run is the latest. Without them, the phases do. */
function taskOf(taskKey: string, summaries: RunSummary[]): Task {
  const isDated = summaries.every((run) => !Number.isNaN(timeOf(run)));
  const ordered = summaries.toSorted((a, b) => (isDated && timeOf(b) - timeOf(a)) || byRunOrder(b, a));
  const byName = new Map(ordered.map((run) => [run.fileName, run]));
  function wentBack(run: RunSummary): boolean {
    const before = byName.get(run.carriedFrom);
    return !isDated && before !== undefined && byRunOrder(run, before) < 0;
  }

  const lastSeqs = new Map(
    [...groupBy(ordered, 'taskType')].map(([type, runs]) => [type, runs.toSorted(byRunOrder).at(-1)?.seq]),
  );
  const isLastOfType = (run: RunSummary): boolean => run.seq === lastSeqs.get(run.taskType);
  const latestPhase = ordered.find((run) => isLastOfType(run) && isPhase(run))?.taskType;
  // A type that is none of the phases is work on the side: only a later run of that type supersedes it.
  const stands = (run: RunSummary): boolean =>
    isLastOfType(run) && (run.taskType === latestPhase || !isPhase(run) || wentBack(run));
  return { taskKey, runs: ordered.map((run) => ({ ...run, superseded: !stands(run) })) };
}

/** A decision hands the run back to the agent, whatever was left open, unless it is an approval that cannot take effect. */
export function needsPerson({ superseded, decided, open, blocking, undecided }: IndexedRun): boolean {
  if (superseded) return false;
  return decided ? decided === 'approved' && blocking > 0 : open > 0 || undecided !== undefined;
}

/** What blocks an approval, then decisions, then other questions. */
export function byUrgency(a: IndexedRun, b: IndexedRun): number {
  const rank = ({ blocking, undecided }: IndexedRun): number => (blocking ? 0 : undecided ? 1 : 2);
  return rank(a) - rank(b) || b.blocking - a.blocking || b.open - a.open;
}

/** The tasks that need the person come first. */
export function tasksOf(summaries: readonly RunSummary[]): Task[] {
  const waits = ({ runs }: Task): number => Number(runs.some(needsPerson));
  return [...groupBy(summaries, 'taskKey')]
    .map(([taskKey, runs]) => taskOf(taskKey, runs))
    .sort((a, b) => waits(b) - waits(a) || a.taskKey.localeCompare(b.taskKey, 'en', { numeric: true }));
}

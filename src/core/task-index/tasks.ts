import { isKnownTaskType } from '../report/record.js';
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

const isPhase = ({ taskType }: RunSummary): boolean => isKnownTaskType(taskType);

/** A decision hands the run back to the agent, whatever was left open, unless it is an approval that cannot take effect. */
function asksSomething({ decided, open, blocking, undecided }: RunSummary): boolean {
  return decided ? decided === 'approved' && blocking > 0 : open > 0 || undecided !== undefined;
}

/** A task can go back to an earlier phase, so dates say best which run is the latest. Without them, the phases do. */
function taskOf(taskKey: string, summaries: RunSummary[]): Task {
  const isDated = summaries.every((run) => !Number.isNaN(timeOf(run)));
  const ordered = summaries.toSorted((a, b) => (isDated && timeOf(b) - timeOf(a)) || byRunOrder(b, a));
  const lastSeqs = new Map(
    [...groupBy(ordered, 'taskType')].map(([type, runs]) => [type, runs.toSorted(byRunOrder).at(-1)?.seq]),
  );
  const isLastOfType = (run: RunSummary): boolean => run.seq === lastSeqs.get(run.taskType);
  const phases = ordered.filter(isPhase);
  const latestPhase = phases.find(isLastOfType)?.taskType;

  // The order of phases is only a guess, and a guess must not hide a run that waits for the person.
  const isProvenEarlier = (run: RunSummary): boolean =>
    phases.some((other) => other.sources.includes(run.fileName) || timeOf(other) > timeOf(run));
  const wentBack = (run: RunSummary): boolean =>
    phases.some((other) => run.sources.includes(other.fileName) && byRunOrder(run, other) < 0);
  const mayBeLatest = (run: RunSummary): boolean =>
    (asksSomething(run) || wentBack(run)) && !isProvenEarlier(run);

  // A type that is none of the phases is work on the side: only a later run of that type supersedes it.
  const stands = (run: RunSummary): boolean =>
    isLastOfType(run) && (run.taskType === latestPhase || !isPhase(run) || mayBeLatest(run));
  return { taskKey, runs: ordered.map((run) => ({ ...run, superseded: !stands(run) })) };
}

export function needsPerson(run: IndexedRun): boolean {
  return !run.superseded && asksSomething(run);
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

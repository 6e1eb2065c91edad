import type { TeamWorker, Usage } from '../../../core/generated/team-state.js';
import { validate } from '../../../core/generated/team-state.validate.js';
import type { Result } from '../../../core/json/issue.js';
import { withSpellingsOf } from '../../../core/json/written-numbers.js';
import { editJsonFile } from '../json-edit.js';
import { fileOf, type Run } from '../manifest.js';
import { sumUsage, totalUsage } from '../usage.js';
import { VERIFIER, type Invocation } from './invocations.js';

export interface RosterChange extends Pick<TeamWorker, 'status' | 'resultPath' | 'note'> {
  /** What one invocation took. It is added to the row once, however often it is reported. */
  spent?: { invocationId: string; durationSeconds?: number; usage?: Usage };
}

type Named = Pick<Invocation, 'audience' | 'worker'>;

/** A worker's row, or a new one. An analysis worker that also verifies gets a second row, and keeps its result. */
function rowOf(workers: readonly TeamWorker[], { audience, worker }: Named): TeamWorker {
  const fresh = (name: string): TeamWorker => ({ worker: name, role: audience, status: 'not-run' });
  if (audience !== VERIFIER)
    return workers.find((row) => row.worker === worker || row.role === audience) ?? fresh(worker);
  const isTaken = workers.some((row) => row.worker === worker && row.role !== VERIFIER);
  const name = isTaken ? `${worker}-${VERIFIER}` : worker;
  return workers.find((row) => row.worker === name) ?? fresh(name);
}

function changed(
  row: TeamWorker,
  { spent, resultPath = row.resultPath, status, note }: RosterChange,
): TeamWorker {
  const next = { ...row, status, resultPath, note };
  if (!spent || spent.invocationId === row.invocationId) return next;
  const seconds = (row.durationSeconds ?? 0) + (spent.durationSeconds ?? 0);
  return {
    ...next,
    invocationId: spent.invocationId,
    durationSeconds: spent.durationSeconds === undefined ? row.durationSeconds : Number(seconds.toFixed(1)),
    usage: spent.usage ? sumUsage([row.usage, spent.usage]) : row.usage,
  };
}

/** Updates a worker's row in team state, and the total of usage with it. */
export async function updateRoster(run: Run, named: Named, change: RosterChange): Promise<Result<unknown>> {
  const file = fileOf(run, 'teamStatePath');
  if (!file) return { ok: true, value: undefined };
  return editJsonFile(file, validate, (team) => {
    const row = rowOf(team.workers, named);
    const listed = team.workers.includes(row) ? team.workers : [...team.workers, row];
    const workers = listed.map((one) => (one === row ? withSpellingsOf(row, changed(row, change)) : one));
    return [
      [['workers'], workers],
      [['usageTotal'], totalUsage({ workers })],
    ];
  });
}

import { setTimeout as delay } from 'node:timers/promises';
import type { Result } from '../../../core/json/issue.js';
import { jsonText } from '../input-files.js';
import type { Run } from '../manifest.js';
import { completedAt, isRunning, readInvocations, type Invocation } from './invocations.js';
import { finish, outcomeOf, reread, RUN_BY_HOST, type Outcome } from './lifecycle.js';
import type { Ending } from './process.js';

const POLL_MS = 200;
/** A host's worker may still be writing a file that is newer than this. */
const QUIET_MS = 1000;
const PANE_START_SECONDS = 30;
const RETRY_SECONDS = 5;

const secondsSince = (time: string): number => (Date.now() - Date.parse(time)) / 1000;

/** How a worker that this process does not run has ended, if it has. */
function endingOf(run: Run, invocation: Invocation, isOutOfTime: boolean): Ending | undefined {
  const { runner, pids = [], dispatchedAt = '' } = invocation;
  if (runner === 'command')
    return pids.some(isRunning)
      ? undefined
      : { kind: 'unknown', summary: 'was left behind by a command that was killed' };
  if (runner === 'pane')
    return secondsSince(dispatchedAt) > PANE_START_SECONDS
      ? { kind: 'unknown', summary: 'was never started by its pane' }
      : undefined;
  const written = completedAt(run, invocation);
  if (written !== undefined && (isOutOfTime || Date.now() - written > QUIET_MS)) return RUN_BY_HOST;
  return isOutOfTime ? { kind: 'timeout', summary: 'did not finish within the time limit' } : undefined;
}

/**
 * Waits until an invocation is no longer dispatched, and finishes it if nobody else will. A process that is
 * still running at the limit is left alone, because its id comes from a file.
 */
export async function awaitInvocation(
  run: Run,
  invocation: Invocation,
  waitSeconds = Infinity,
): Promise<Result<Outcome>> {
  const start = new Date().toISOString();
  for (let known = invocation; known.status === 'dispatched';) {
    const { dispatchedAt = start, timeoutSeconds = 0, runner, pids = [] } = known;
    // A command needs a moment to end its own worker at the time limit, and to record that.
    const allowance = runner === 'host' ? 0 : PANE_START_SECONDS;
    const isOutOfTime =
      secondsSince(start) >= waitSeconds || secondsSince(dispatchedAt) > timeoutSeconds + allowance;
    const ending = endingOf(run, known, isOutOfTime);
    if (!ending && !isOutOfTime) await delay(POLL_MS);
    const now = reread(run, known);
    if (!now.ok) return now;
    if (jsonText(now.value) === jsonText(known)) {
      if (ending) return finish(run, known, ending);
      const note =
        runner === 'pane'
          ? 'its pane has not started yet'
          : `still running as process ${pids.filter(isRunning).join(' and ')}`;
      if (isOutOfTime) return { ok: true, value: outcomeOf(run, { ...known, note }) };
    }
    known = invocation = now.value;
  }
  return { ok: true, value: outcomeOf(run, invocation) };
}

/** The same, for a job whose command may follow a failure with a second attempt at once. */
export async function awaitJob(run: Run, job: Invocation, waitSeconds?: number): Promise<Result<Outcome>> {
  const outcome = await awaitInvocation(run, job, waitSeconds);
  if (!outcome.ok || outcome.value.invocation.status !== 'error') return outcome;
  // That command is still running for as long as it may reserve and dispatch another attempt.
  const [command] = outcome.value.invocation.pids ?? [];
  for (const start = new Date().toISOString(); ; await delay(POLL_MS)) {
    const mayRetry = command !== undefined && isRunning(command) && secondsSince(start) < RETRY_SECONDS;
    const all = readInvocations(run);
    const next =
      all.ok &&
      all.value.find(({ retryOf, status }) => retryOf === job.invocationId && status !== 'reserved');
    if (next) return awaitJob(run, next, waitSeconds);
    if (!mayRetry) return outcome;
  }
}

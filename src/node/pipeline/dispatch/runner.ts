// The one runner for every worker: the writer, the verifiers and the translator.
import type { Result } from '../../../core/json/issue.js';
import { readText } from '../input-files.js';
import { runFile, RUNTIME, type Run } from '../manifest.js';
import { readInvocations, type Invocation } from './invocations.js';
import { awaitInvocation } from './await.js';
import { dispatch, finish, outcomeOf, reread, type Outcome } from './lifecycle.js';
import { deferringSignals, runProcess, type Worker } from './process.js';
import { reserve, roleOf, saveInvocation } from './reserve.js';
import type { Request } from './role.js';

function runOnce(run: Run, reserved: Invocation, worker: Worker): Promise<Result<Outcome>> {
  return deferringSignals(async () => {
    const file = runFile(run, reserved.promptPath, RUNTIME);
    const prompt = readText(file.path, file);
    if (!prompt.ok) return prompt;
    const started = await dispatch(run, reserved, 'command', worker.timeoutSeconds);
    if (!started.ok) return started;
    const { invocation, env } = started.value;
    // If this process is killed, its worker goes on. The next command waits for that one.
    const onStart = (pid: number): unknown =>
      saveInvocation(run, { ...invocation, pids: [process.pid, pid] });
    const ending = await runProcess(worker, { prompt: prompt.value, cwd: run.root, env, onStart });
    const now = reread(run, invocation);
    if (now.ok && now.value.status === 'rejected') return { ok: true, value: outcomeOf(run, now.value) };
    return finish(run, invocation, ending);
  });
}

/** Reserves the next attempt at a failed invocation. */
async function reserveAgain(run: Run, failed: Invocation): Promise<Result<Invocation>> {
  const { audience, worker, instructionPath, correctionsPath } = failed;
  const again = await reserve(run, { audience, worker, instructionPath, correctionsPath, retryOf: failed });
  return again.ok ? { ok: true, value: again.value.invocation } : again;
}

/** Runs a reserved invocation, and a second one if its role asks for that. */
export async function runReserved(run: Run, reserved: Invocation, worker: Worker): Promise<Result<Outcome>> {
  const first = await runOnce(run, reserved, worker);
  const role = await roleOf(reserved.audience);
  if (
    !first.ok ||
    first.value.invocation.status !== 'error' ||
    !role.deservesRetry?.(run, first.value.invocation)
  )
    return first;
  const again = await reserveAgain(run, first.value.invocation);
  return again.ok ? runOnce(run, again.value, worker) : again;
}

/**
 * Where a job stands once any earlier attempt has been collected. If that one failed, the next is reserved.
 * So dispatching a jobs file again, after a failure or a kill, runs only what is left.
 */
export async function resumeJob(run: Run, job: Invocation): Promise<Result<Outcome>> {
  const last = await awaitInvocation(run, job);
  if (!last.ok || !['error', 'timeout'].includes(last.value.invocation.status)) return last;
  const again = await reserveAgain(run, last.value.invocation);
  return again.ok ? { ok: true, value: { invocation: again.value, issues: [] } } : again;
}

/** Reserves and runs one worker, unless a killed command left the same work behind and that completes. */
export async function runRequest(run: Run, request: Request, worker: Worker): Promise<Result<Outcome>> {
  const all = readInvocations(run);
  if (!all.ok) return all;
  const left = all.value.find(
    ({ audience, status, runner }) =>
      audience === request.audience && status === 'dispatched' && runner !== 'host',
  );
  const earlier = left && (await awaitInvocation(run, left));
  if (earlier) {
    const { status, correctionsPath } = earlier.ok ? earlier.value.invocation : left;
    if (status === 'dispatched' || (status === 'completed' && correctionsPath === request.correctionsPath))
      return earlier;
  }
  const reserved = await reserve(run, request);
  return reserved.ok ? runReserved(run, reserved.value.invocation, worker) : reserved;
}

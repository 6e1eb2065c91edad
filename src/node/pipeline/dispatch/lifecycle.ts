// The steps that every invocation takes, whoever runs its worker: dispatch, then finish or reject.
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fault, formatIssue, refuse, warning, type Issue, type Result } from '../../../core/json/issue.js';
import { jsonText, readText } from '../input-files.js';
import { updateLocked } from '../ledger-lock.js';
import { runFile, type Run } from '../manifest.js';
import { usageIn } from '../usage.js';
import {
  completedAt,
  invocationFileOf,
  modifiedAt,
  readInvocation,
  VERIFIER,
  type Invocation,
} from './invocations.js';
import { endingFault, type Ending } from './process.js';
import { roleOf, saveInvocation } from './reserve.js';
import { updateRoster } from './roster.js';

/** Where an invocation stands, with the errors of a failed one or the warnings of a completed one. */
export interface Outcome {
  invocation: Invocation;
  issues: Issue[];
}

export const RUN_BY_HOST: Ending = { kind: 'unknown', summary: 'was run by the host' };

export function outcomeOf(run: Run, invocation: Invocation): Outcome {
  const { invocationId, status, note } = invocation;
  const reason = [status, note].filter(Boolean).join(': ');
  return {
    invocation,
    issues: status === 'completed' ? [] : [fault(invocationFileOf(run, invocationId), '', reason)],
  };
}

export const reread = (run: Run, { invocationId }: Invocation): Result<Invocation> =>
  readInvocation(run, invocationFileOf(run, invocationId));

/** Marks a reserved invocation as dispatched, so that nobody else starts it. Gives its worker's environment. */
export async function dispatch(
  run: Run,
  reserved: Invocation,
  runner: NonNullable<Invocation['runner']>,
  timeoutSeconds: number,
): Promise<Result<{ invocation: Invocation; env: Record<string, string> }>> {
  const role = await roleOf(reserved.audience);
  const file = invocationFileOf(run, reserved.invocationId);
  const claimed = await updateLocked(file.path, file, () => {
    const now = reread(run, reserved);
    if (!now.ok) return now;
    const { status, completionPath, worker } = now.value;
    const isHandedOver = status === 'dispatched' && now.value.runner === 'pane' && runner === 'command';
    if (status !== 'reserved' && !isHandedOver)
      return refuse(file, 'status', `is ${status}, so it is not dispatched again`);
    const paths = role.begin(run, now.value);
    if (!paths.ok) return paths;
    for (const path of [completionPath, now.value.resultPath])
      mkdirSync(dirname(resolve(run.root, path)), { recursive: true });
    const invocation: Invocation = {
      ...now.value,
      status: 'dispatched',
      runner,
      dispatchedAt: new Date().toISOString(),
      timeoutSeconds,
      note: undefined,
      // A host may have started its worker before it says so.
      ...(runner === 'command' && { pids: [process.pid], earlierMtimeMs: modifiedAt(run, completionPath) }),
    };
    const env = { ...paths.value, FINAL_REPORT_WORKER: worker };
    return { ok: true, value: { text: jsonText(invocation), result: { invocation, env } } };
  });
  const listed = claimed.ok
    ? await updateRoster(run, reserved, { status: 'not-run', note: 'Dispatched.' })
    : claimed;
  return listed.ok ? claimed : listed;
}

/** From the worker's last file, or else from the JSON that an agent's command line prints last. */
function usageOf(run: Run, invocation: Invocation, { stdout = '' }: Ending): ReturnType<typeof usageIn> {
  const file = runFile(run, invocation.completionPath, invocation.worker);
  const text = completedAt(run, invocation) === undefined ? undefined : readText(file.path, file);
  const lastLine = stdout.trimEnd().split('\n').at(-1) ?? '';
  return (text?.ok ? usageIn(text.value) : undefined) ?? usageIn(stdout) ?? usageIn(lastLine);
}

async function collect(run: Run, invocation: Invocation, ending: Ending): Promise<Result<Issue[]>> {
  if (completedAt(run, invocation) !== undefined)
    return (await roleOf(invocation.audience)).collect(run, invocation, ending);
  const file = runFile(run, invocation.completionPath, invocation.worker);
  const stale = existsSync(file.path) ? '; the file that is there is from an earlier attempt' : '';
  return refuse(file, '', `required worker artifact was not produced${stale}`);
}

/** The invocation, with a copy of what its failed worker left. */
async function undo(run: Run, invocation: Invocation): Promise<Result<Outcome>> {
  const copy = (await roleOf(invocation.audience)).undo?.(run, invocation);
  if (copy?.ok === false) return copy;
  if (!copy?.value) return { ok: true, value: { invocation, issues: [] } };
  const keptPath = copy.value.artifactPath;
  const result = runFile(run, invocation.resultPath, invocation.worker);
  const issues = [warning(result, '', `is as it was; what the worker left is kept at ${keptPath}`)];
  return { ok: true, value: { invocation: { ...invocation, keptPath }, issues } };
}

/**
 * Judges a worker by its files, and records the result. The invocation is written last, so after a kill it is
 * still dispatched, and is finished again.
 */
export async function finish(run: Run, invocation: Invocation, ending: Ending): Promise<Result<Outcome>> {
  const { invocationId, dispatchedAt, workerResultPath, completionPath, worker } = invocation;
  const usage = usageOf(run, invocation, ending);
  const collected = await collect(run, invocation, ending);
  const left = collected.ok
    ? { ok: true as const, value: { invocation, issues: collected.value } }
    : await undo(run, invocation);
  if (!left.ok) return left;

  const failure = ending.kind === 'timeout' ? 'timeout' : 'error';
  const status = collected.ok ? 'completed' : failure;
  const errors = collected.ok
    ? []
    : [endingFault(runFile(run, completionPath, worker), ending), ...collected.issues];
  // A worker that nobody watched ended when it wrote its last file.
  const endedAt = ending.kind === 'unknown' ? completedAt(run, invocation) : Date.now();
  const durationSeconds =
    dispatchedAt && endedAt ? Math.max(0, endedAt - Date.parse(dispatchedAt)) / 1000 : undefined;
  const listed = await updateRoster(run, invocation, {
    status,
    resultPath: collected.ok ? workerResultPath : undefined,
    // The roster goes into the report, so it does not quote the worker's output.
    note: collected.ok ? undefined : `No usable result: the worker ${ending.summary}.`,
    spent: { invocationId, durationSeconds, usage },
  });
  if (!listed.ok) return listed;
  const note = errors.slice(0, 5).map(formatIssue).join('\n') || undefined;
  const saved = saveInvocation(run, { ...left.value.invocation, status, note });
  return saved.ok
    ? { ok: true, value: { invocation: saved.value, issues: [...errors, ...left.value.issues] } }
    : saved;
}

/** Finishes an invocation whose worker the host ran. A result that came after a failure may still be linked. */
export async function linkResult(run: Run, invocation: Invocation): Promise<Result<Outcome>> {
  const { invocationId, status, runner = 'host' } = invocation;
  if (status === 'completed' || status === 'rejected') return { ok: true, value: outcomeOf(run, invocation) };
  const file = invocationFileOf(run, invocationId);
  if (runner !== 'host') return refuse(file, '', 'was not run by the host; "team await" says how it ended');
  // Only a dispatched worker can fail. For any other, a failure would undo work that may not be its own.
  const collected = status === 'dispatched' ? undefined : await collect(run, invocation, RUN_BY_HOST);
  return collected?.ok === false ? collected : finish(run, invocation, RUN_BY_HOST);
}

/** Reserves an invocation again after its pane could not be opened, unless the pane has started after all. */
export async function takeBack(run: Run, invocation: Invocation): Promise<Result<Outcome>> {
  const now = reread(run, invocation);
  if (!now.ok || now.value.runner !== 'pane')
    return now.ok ? { ok: true, value: { invocation: now.value, issues: [] } } : now;
  const listed = await updateRoster(run, invocation, { status: 'not-run' });
  const saved = listed.ok
    ? saveInvocation(run, {
        ...now.value,
        status: 'reserved',
        runner: undefined,
        dispatchedAt: undefined,
        note: 'its pane did not open',
      })
    : listed;
  return saved.ok ? { ok: true, value: outcomeOf(run, saved.value) } : saved;
}

/** Retires an invocation. A finished narrative stays, to be corrected; an unfinished one is set aside. */
export async function reject(run: Run, invocation: Invocation, reason: string): Promise<Result<Outcome>> {
  const { invocationId, audience, status } = invocation;
  if (audience === VERIFIER && status === 'completed')
    return refuse(
      invocationFileOf(run, invocationId),
      '',
      'has given its verdicts, and those stay on record',
    );
  const left =
    status === 'dispatched'
      ? await undo(run, invocation)
      : { ok: true as const, value: { invocation, issues: [] } };
  if (!left.ok) return left;
  if (status === 'dispatched' || status === 'completed') {
    const listed = await updateRoster(run, invocation, {
      status: 'error',
      note: 'The lead rejected the result.',
    });
    if (!listed.ok) return listed;
  }
  const saved = saveInvocation(run, { ...left.value.invocation, status: 'rejected', note: reason });
  return saved.ok ? { ok: true, value: { ...left.value, invocation: saved.value } } : saved;
}

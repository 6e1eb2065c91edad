// The record of invocations: one small JSON file for each call of a worker. This module only reads it.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Invocation } from '../../../core/generated/invocation.js';
import { validate } from '../../../core/generated/invocation.validate.js';
import { fault, quoteValue, refuse, type Issue, type Result } from '../../../core/json/issue.js';
import { readChecked } from '../input-files.js';
import { fileInRun, runFile, runTag, RUNTIME, type Run, type RunFile } from '../manifest.js';
import { resolveInside } from '../project-path.js';

export type { Invocation };
export type Audience = Invocation['audience'];

export const VERIFIER = 'plan-verifier';
export const TRANSLATOR = 'translator';
export const AUDIENCES: readonly Audience[] = ['report-writer', VERIFIER, TRANSLATOR];

/** The environment variables that may name the workers' commands. */
export const COMMAND_VARIABLES: Record<Audience, string> = {
  'report-writer': 'FINAL_REPORT_WRITER',
  [VERIFIER]: 'FINAL_REPORT_VERIFIER',
  [TRANSLATOR]: 'FINAL_REPORT_TRANSLATOR',
};

const folderOf = (run: Run): RunFile => fileInRun(run, `state/invocations-${runTag(run)}`, RUNTIME);

/** An invocation's own file, which commands call its metadata. */
export function invocationFileOf(run: Run, invocationId: string): RunFile {
  return runFile(run, join(folderOf(run).path, `${invocationId}.json`), RUNTIME);
}

export function readInvocation(run: Run, file: RunFile): Result<Invocation> {
  const read = readChecked(file.path, validate, file);
  if (!read.ok) return read;
  if (invocationFileOf(run, read.value.invocationId).path !== file.path)
    return refuse(
      file,
      '',
      `is not one of this run's invocations, which are in ${folderOf(run).artifactPath}`,
    );
  for (const [key, path] of Object.entries(read.value)) {
    const inside = key.endsWith('Path') ? resolveInside(run.root, String(path), file, key) : undefined;
    if (inside?.ok === false) return inside;
  }
  return read;
}

/** The run's invocations, oldest first. */
export function readInvocations(run: Run): Result<Invocation[]> {
  const folder = folderOf(run).path;
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  const invocations: Invocation[] = [];
  for (const name of names) {
    const read = readInvocation(run, runFile(run, join(folder, name), RUNTIME));
    if (!read.ok) return read;
    invocations.push(read.value);
  }
  return { ok: true, value: invocations.sort((one, other) => one.number - other.number) };
}

export function findInvocation(run: Run, id: string): Result<Invocation> {
  const all = readInvocations(run);
  if (!all.ok) return all;
  const found = all.value.find(({ invocationId }) => invocationId === id);
  if (found) return { ok: true, value: found };
  const known = all.value.map(({ invocationId }) => invocationId).join(', ') || 'none';
  return refuse(folderOf(run), '', `has no invocation ${quoteValue(id)}; this run has ${known}`);
}

/** The newest invocation of each worker. */
export function latestOf(invocations: readonly Invocation[]): Invocation[] {
  return [...new Map(invocations.map((one) => [`${one.audience} ${one.worker}`, one])).values()];
}

export function modifiedAt({ root }: Run, path: string): number | undefined {
  return statSync(resolve(root, path), { throwIfNoEntry: false })?.mtimeMs;
}

/** When this invocation's worker wrote its last file. A file that an earlier attempt left does not count. */
export function completedAt(run: Run, { completionPath, earlierMtimeMs }: Invocation): number | undefined {
  const time = modifiedAt(run, completionPath);
  return time === earlierMtimeMs ? undefined : time;
}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container without an init process, an orphan that has ended stays listed as a zombie.
    return process.platform !== 'linux' || !/\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** A narrative is not published while its writer is at work, or was when its command was killed. */
export function unfinishedWriterIssues(run: Run): Issue[] {
  const all = readInvocations(run);
  if (!all.ok) return all.issues;
  const reason = 'is still dispatched, so the narrative may be unfinished; collect it with "team await"';
  return all.value
    .filter(({ audience, status }) => audience === 'report-writer' && status === 'dispatched')
    .map(({ invocationId }) => fault(invocationFileOf(run, invocationId), '', reason));
}

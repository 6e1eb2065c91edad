import { resolve } from 'node:path';
import type { JobsFile } from '../../../core/generated/jobs.js';
import { validate } from '../../../core/generated/jobs.validate.js';
import { fault, quoteValue, refuse, type Issue, type Result } from '../../../core/json/issue.js';
import { readChecked, readText } from '../input-files.js';
import { runFile, RUNTIME, type Run, type RunFile } from '../manifest.js';
import { invocationFileOf, readInvocations, type Audience, type Invocation } from './invocations.js';
import { roleOf } from './reserve.js';

/** The writer's prompt may have been edited, or the manifest changed, since the prompt was made. */
async function headerIssues(run: Run, { invocationId, promptPath }: Invocation): Promise<Issue[]> {
  const file = runFile(run, promptPath, RUNTIME);
  const prompt = readText(file.path, file);
  if (!prompt.ok) return prompt.issues;
  const files = (await roleOf('report-writer')).filesOf(run, invocationId);
  if (!files.ok) return files.issues;
  const headers = { 'Result Path': files.value.result, 'Worker Result Path': files.value.workerResult };
  return Object.entries(headers).flatMap(([name, expected]) => {
    const found = new RegExp(`^\\*\\*${name}:\\*\\* (.*)$`, 'm').exec(prompt.value)?.[1] ?? '';
    if (resolve(run.root, found) === expected.path) return [];
    return fault(file, '', `its ${name} must be ${expected.artifactPath}, but is ${quoteValue(found)}`);
  });
}

/** The jobs file for reserved invocations of one kind. */
export async function jobsFileOf(
  run: Run,
  dispatchKind: Audience,
  invocations: readonly Invocation[],
): Promise<Result<JobsFile>> {
  const issues: Issue[] = [];
  for (const invocation of invocations) {
    const file = invocationFileOf(run, invocation.invocationId);
    if (invocation.audience !== dispatchKind)
      issues.push(fault(file, 'audience', `is ${invocation.audience}, not ${dispatchKind}`));
    else if (invocation.status !== 'reserved')
      issues.push(fault(file, 'status', `is ${invocation.status}; make a new prompt`));
    else if (dispatchKind === 'report-writer') issues.push(...(await headerIssues(run, invocation)));
  }
  if (issues.length > 0) return { ok: false, issues };
  const jobs = invocations.map(({ invocationId, worker, promptPath, resultPath, workerResultPath }) => ({
    invocationId,
    worker,
    promptPath,
    resultPath,
    workerResultPath,
  }));
  return { ok: true, value: { schemaVersion: 2, dispatchKind, jobs } };
}

/** The newest attempt at each job of a jobs file. Only the ids are taken from that file. */
export function readJobs(run: Run, file: RunFile): Result<Invocation[]> {
  const read = readChecked(file.path, validate, file);
  if (!read.ok) return read;
  const all = readInvocations(run);
  if (!all.ok) return all;
  const jobs = new Set<Invocation>();
  for (const [index, { invocationId }] of read.value.jobs.entries()) {
    const first = all.value.find((one) => one.invocationId === invocationId);
    if (!first)
      return refuse(
        file,
        `jobs[${index}].invocationId`,
        `${quoteValue(invocationId)} is not an invocation of this run`,
      );
    jobs.add(all.value.reduce((last, one) => (one.retryOf === last.invocationId ? one : last), first));
  }
  return { ok: true, value: [...jobs] };
}

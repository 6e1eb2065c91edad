import { lstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { fault, type Issue } from '../../../../core/json/issue.js';
import { git, GitError } from '../../worktrees/git.js';
import { reasonToKeep } from '../../worktrees/reason-to-keep.js';
import { realPathOf } from '../../project-path.js';
import type { Run } from '../../manifest.js';
import type { RunJob } from '../job.js';
import { NOT_VALIDATED, validatedReport } from '../run-status.js';
import { done, failed, skipped, type StepOutcome } from '../step.js';

/** Gives what became of the worktree, in words. */
async function tearDown(run: Run, listed: string): Promise<string> {
  if (!lstatSync(resolve(run.root, listed), { throwIfNoEntry: false })) return `${listed} is already gone`;
  const worktree = realPathOf(resolve(run.root, listed));
  try {
    const reason = await reasonToKeep(run, worktree);
    if (reason) return `kept ${listed}: ${reason}`;
    const [repository = ''] = await git(worktree, ['rev-parse', '--git-common-dir']);
    await git(resolve(worktree, repository), ['worktree', 'remove', worktree]);
    return `removed ${listed}`;
  } catch (error) {
    if (error instanceof GitError) return `kept ${listed}: git says ${JSON.stringify(error.message)}`;
    throw error;
  }
}

export async function teardownStages(job: RunJob): Promise<StepOutcome> {
  const { run } = job;
  const listed = run.manifest.stageWorktrees ?? [];
  if (!(await validatedReport(job))) return skipped(NOT_VALIDATED);
  if (!listed.length) return done('the manifest lists no stage worktree');

  const fates: string[] = [];
  const issues: Issue[] = [];
  for (const [index, path] of listed.entries()) {
    try {
      fates.push(await tearDown(run, path));
    } catch (error) {
      issues.push(
        fault(
          run.manifestFile,
          `stageWorktrees[${index}]`,
          `cannot be examined: ${(error as Error).message}`,
        ),
      );
    }
  }
  return issues.length ? failed(issues, fates.join('; ')) : done(fates.join('; '));
}

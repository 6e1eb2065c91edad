import { fault, type Issue } from '../../../../core/json/issue.js';
import { tearDown } from '../../worktrees/tear-down.js';
import type { RunJob } from '../job.js';
import { NOT_VALIDATED, validatedReport } from '../run-status.js';
import { done, failed, skipped, type StepOutcome } from '../step.js';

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

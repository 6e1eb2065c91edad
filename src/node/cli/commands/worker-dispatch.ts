import { Option, type Command } from 'commander';
import type { Result } from '../../../core/json/issue.js';
import type { Outcome } from '../../pipeline/dispatch/lifecycle.js';
import { resumeJob, runReserved } from '../../pipeline/dispatch/runner.js';
import type { Run } from '../../pipeline/manifest.js';
import { addRunFlags, exampleHelp } from '../flags.js';
import { printMessage, valueOrPrintIssues } from '../output.js';
import { onRun } from '../run-action.js';
import { addDispatchFlags, jobsToDispatch, reportJobs, type DispatchFlags, type Job } from '../workers.js';

interface Flags extends DispatchFlags {
  inPane?: string;
}

async function runJob(run: Run, [job, command]: Job, { timeout, inPane }: Flags): Promise<Result<Outcome>> {
  const worker = { command, timeoutSeconds: timeout, showsOutput: inPane !== undefined };
  if (inPane) return runReserved(run, job, worker);
  const resumed = await resumeJob(run, job);
  if (!resumed.ok || resumed.value.invocation.status !== 'reserved') return resumed;
  printMessage(`started ${job.worker}`);
  return runReserved(run, resumed.value.invocation, worker);
}

async function dispatchAll(run: Run, flags: Flags): Promise<void> {
  const jobs = valueOrPrintIssues(jobsToDispatch(run, flags, flags.inPane));
  if (jobs)
    await reportJobs(
      jobs.map((job) => [job[0], runJob(run, job, flags)]),
      flags,
    );
}

export function define(command: Command): void {
  addDispatchFlags(addRunFlags(command))
    .addOption(
      new Option(
        '--in-pane <invocation-id>',
        'take over a job from "team dispatch", and show its output',
      ).hideHelp(),
    )
    .addHelpText(
      'after',
      exampleHelp(
        "worker-dispatch --run-manifest run-manifest.json --jobs-file jobs.json --verifier 'claude -p'",
      ),
    )
    .action(onRun(dispatchAll));
}

import { Option, type Command } from 'commander';
import type { Result } from '../../../core/json/issue.js';
import { dispatch, takeBack, type Outcome } from '../../pipeline/dispatch/lifecycle.js';
import { openInTmux, openWithLauncher } from '../../pipeline/dispatch/panes.js';
import { awaitJob } from '../../pipeline/dispatch/await.js';
import { resumeJob } from '../../pipeline/dispatch/runner.js';
import type { Invocation } from '../../pipeline/dispatch/invocations.js';
import { runFlagsOf, type Run } from '../../pipeline/manifest.js';
import { ownCommand } from '../../pipeline/shell-command.js';
import { exampleHelp, parseSeconds, runCommand } from '../flags.js';
import { printMessage, valueOrPrintIssues } from '../output.js';
import { onRun } from '../run-action.js';
import {
  addDispatchFlags,
  addJobFlags,
  jobsToDispatch,
  reportJobs,
  selectJobs,
  type DispatchFlags,
  type JobFlags,
} from '../workers.js';

/** Marks a job as dispatched before its pane opens, so that a `team await` straight afterwards waits for it. */
async function handToPane(
  run: Run,
  job: Invocation,
  timeout: number,
): Promise<Result<Outcome & { isNew?: true }>> {
  const resumed = await resumeJob(run, job);
  if (!resumed.ok || resumed.value.invocation.status !== 'reserved') return resumed;
  const started = await dispatch(run, resumed.value.invocation, 'pane', timeout);
  return started.ok
    ? { ok: true, value: { invocation: started.value.invocation, issues: [], isNew: true } }
    : started;
}

async function dispatchToPanes(run: Run, flags: DispatchFlags & { launcher?: string }): Promise<void> {
  const { timeout, launcher } = flags;
  const jobs = valueOrPrintIssues(jobsToDispatch(run, flags));
  if (!jobs) return;
  const handed = await Promise.all(
    jobs.map(async ([job, command]) => ({ job, command, result: await handToPane(run, job, timeout) })),
  );
  const panes = handed.flatMap(({ job: { worker }, command, result }) => {
    if (!result.ok || !result.value.isNew) return [];
    // A pane has the terminal's environment, not this one's, so everything is passed as a flag.
    const args = [
      '--in-pane',
      result.value.invocation.invocationId,
      '--command',
      `${worker}=${command}`,
      '--timeout',
      `${timeout}`,
    ];
    return { title: worker, command: ownCommand(['worker-dispatch', ...runFlagsOf(run), ...args]) };
  });
  const opened = panes.length
    ? await (launcher ? openWithLauncher(launcher, panes) : openInTmux(panes))
    : undefined;
  const outcomeOf = async (result: (typeof handed)[number]['result']): Promise<Result<Outcome>> =>
    opened?.ok === false && result.ok && result.value.isNew ? takeBack(run, result.value.invocation) : result;
  await reportJobs(
    handed.map(({ job, result }) => [job, outcomeOf(result)]),
    flags,
  );
  if (opened?.message) printMessage(opened.message);
  if (opened?.ok === false) process.exitCode = 1;
}

async function awaitAll(run: Run, flags: JobFlags & { timeout?: number }): Promise<void> {
  const jobs = valueOrPrintIssues(
    selectJobs(run, flags, ({ status }) => status !== 'reserved' && status !== 'rejected'),
  );
  if (jobs)
    await reportJobs(
      jobs.map((job) => [job, awaitJob(run, job, flags.timeout)]),
      flags,
    );
}

export function define(command: Command): void {
  const dispatchExample =
    "team dispatch --run-manifest run-manifest.json --jobs-file jobs.json --verifier 'claude -p'";
  const awaitExample = 'team await --run-manifest run-manifest.json';
  command.addHelpText('after', exampleHelp(dispatchExample, awaitExample));

  addDispatchFlags(runCommand(command, 'dispatch', 'start each job in a terminal pane, and return at once'))
    .addOption(
      new Option(
        '--launcher <command>',
        'a shell command that opens a pane for $FINAL_REPORT_PANE_COMMAND (default: tmux)',
      ).env('FINAL_REPORT_LAUNCHER'),
    )
    .addHelpText('after', exampleHelp(dispatchExample))
    .action(onRun(dispatchToPanes));

  addJobFlags(runCommand(command, 'await', 'wait for the dispatched workers, and record how each ended'))
    .option('--timeout <seconds>', "how long to wait (default: each worker's own time limit)", parseSeconds)
    .addHelpText('after', exampleHelp(awaitExample))
    .action(onRun(awaitAll));
}

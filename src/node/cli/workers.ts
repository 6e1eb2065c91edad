// Flags and output that the commands which run or collect workers share.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { hasError, refuse, type Issue, type Result } from '../../core/json/issue.js';
import { LEAD } from '../pipeline/decisions/ledger.js';
import {
  COMMAND_VARIABLES,
  latestOf,
  readInvocations,
  type Invocation,
} from '../pipeline/dispatch/invocations.js';
import { readJobs } from '../pipeline/dispatch/jobs.js';
import type { Outcome } from '../pipeline/dispatch/lifecycle.js';
import { namedFile, type Run } from '../pipeline/manifest.js';
import { parseSeconds, repeatable, WORKER_SECONDS, type RunFlags } from './flags.js';
import { print, printIssues, printJson, showProgress } from './output.js';

export interface JobFlags extends RunFlags {
  jobsFile?: string;
  workers?: string[];
  json?: boolean;
}

export interface DispatchFlags extends JobFlags {
  writer?: string;
  verifier?: string;
  translator?: string;
  command?: string[];
  timeout: number;
}

const FLAG_NAMES = {
  'report-writer': 'writer',
  'plan-verifier': 'verifier',
  translator: 'translator',
} as const;

export function addJobFlags(command: Command): Command {
  return command
    .option('--jobs-file <file>', 'the jobs, from "agent-prompt jobs" (default: all that are unfinished)')
    .option('--workers <names>', 'only these workers or kinds of worker, separated by commas', (text) =>
      text.split(','),
    )
    .option('--json', 'print {ok, invocations, issues} as JSON');
}

function addNamedCommand(text: string, earlier?: string[]): string[] {
  if (/^[^=]+=\s*\S/.test(text)) return repeatable(text, earlier);
  throw new InvalidArgumentError('Give it as NAME=COMMAND.');
}

export function addDispatchFlags(command: Command): Command {
  addJobFlags(command);
  for (const [audience, variable] of Object.entries(COMMAND_VARIABLES)) {
    const name = FLAG_NAMES[audience as keyof typeof FLAG_NAMES];
    command.addOption(new Option(`--${name} <command>`, `the shell command of the ${name}`).env(variable));
  }
  return command
    .option('--command <name=command>', "one worker's own shell command; repeat it for more", addNamedCommand)
    .option('--timeout <seconds>', 'the time limit of each attempt', parseSeconds, WORKER_SECONDS);
}

/** The jobs that the flags select. Without a jobs file, those are the workers' newest invocations that `isWanted`. */
export function selectJobs(
  run: Run,
  { jobsFile, workers }: JobFlags,
  isWanted: (one: Invocation) => boolean,
): Result<Invocation[]> {
  const all = jobsFile === undefined ? readInvocations(run) : readJobs(run, namedFile(run, jobsFile, LEAD));
  if (!all.ok) return all;
  const jobs = jobsFile === undefined ? latestOf(all.value).filter(isWanted) : all.value;
  const selected = jobs.filter(
    ({ worker, audience }) => !workers || workers.includes(worker) || workers.includes(audience),
  );
  if (selected.length > 0) return { ok: true, value: selected };
  const whose = workers ? ` of ${workers.join(', ')}` : '';
  return refuse(run.manifestFile, '', `has no job${whose} for this command; "run status" says what is next`);
}

export type Job = [invocation: Invocation, command: string];

/** The jobs to dispatch, each with its command. Nothing starts unless every job has one. */
export function jobsToDispatch(run: Run, flags: DispatchFlags, onlyId?: string): Result<Job[]> {
  const isUnfinished = ({ status, runner }: Invocation): boolean =>
    status === 'reserved' || (status === 'dispatched' && runner !== 'host');
  const selected = selectJobs(run, flags, (one) =>
    onlyId ? one.invocationId === onlyId : isUnfinished(one),
  );
  if (!selected.ok) return selected;
  const jobs: Job[] = [];
  for (const job of selected.value) {
    const { worker, audience } = job;
    const own = flags.command?.findLast((text) => text.startsWith(`${worker}=`))?.slice(worker.length + 1);
    const command = own ?? flags[FLAG_NAMES[audience]];
    if (!command) {
      const reason = `needs a command: give it with --${FLAG_NAMES[audience]} or in ${COMMAND_VARIABLES[audience]}`;
      return refuse({ owner: LEAD, artifactPath: worker }, '', reason);
    }
    jobs.push([job, command]);
  }
  return { ok: true, value: jobs };
}

/** Works on all jobs at once, prints a line as each one ends, and fails if any does. */
export async function reportJobs(
  jobs: readonly (readonly [Invocation, Promise<Result<Outcome>>])[],
  { json, inPane }: { json?: boolean; inPane?: string },
): Promise<void> {
  const waiting = new Set(jobs.map(([job]) => job));
  const start = Date.now();
  const progress = (): void =>
    showProgress(
      `${Math.round((Date.now() - start) / 1000)} s: waiting for ${[...waiting].map(({ worker }) => worker).join(', ')}`,
    );
  // In a pane, the worker's own output is the progress.
  const timer = inPane ? undefined : setInterval(progress, 1000).unref();
  const issues: Issue[] = [];
  const invocations = await Promise.all(
    jobs.map(async ([job, work]) => {
      const result = await work;
      const outcome = result.ok ? result.value : { invocation: job, issues: result.issues };
      const { worker, invocationId, status } = outcome.invocation;
      waiting.delete(job);
      issues.push(...outcome.issues);
      showProgress('');
      if (!json && result.ok) print(`${status.padEnd('dispatched'.length)}  ${worker}  ${invocationId}`);
      if (!json) printIssues(outcome.issues);
      return { worker, invocationId, status };
    }),
  );
  clearInterval(timer);
  if (hasError(issues)) process.exitCode = 1;
  if (json) printJson({ ok: !hasError(issues), invocations, issues });
}

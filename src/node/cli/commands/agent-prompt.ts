import { relative } from 'node:path';
import { Option, type Command } from 'commander';
import { refuse, type Result } from '../../../core/json/issue.js';
import { writeRunFile } from '../../files/write.js';
import { LEAD } from '../../pipeline/decisions/ledger.js';
import {
  AUDIENCES,
  findInvocation,
  invocationFileOf,
  readInvocation,
  readInvocations,
  type Audience,
  type Invocation,
} from '../../pipeline/dispatch/invocations.js';
import { jobsFileOf } from '../../pipeline/dispatch/jobs.js';
import { dispatch, linkResult, reject } from '../../pipeline/dispatch/lifecycle.js';
import { jsonText } from '../../pipeline/input-files.js';
import { fileInRun, isNamedBy, namedFile, runFile, runTag, type Run } from '../../pipeline/manifest.js';
import { secondNamesHelp } from '../second-names.js';
import {
  exampleHelp,
  parseSeconds,
  repeatable,
  runCommand,
  WORKER_SECONDS,
  type RunFlags,
} from '../flags.js';
import { print, printIssues, printJson, valueOrPrintIssues } from '../output.js';
import { onRun } from '../run-action.js';

interface JobsFlags extends RunFlags {
  dispatchKind: Audience;
  metadata?: string[];
  out?: string;
}

function reservedFor(run: Run, { dispatchKind, metadata }: JobsFlags): Result<Invocation[]> {
  if (metadata) {
    const read = metadata.map((path) => readInvocation(run, namedFile(run, path, LEAD)));
    const issues = read.flatMap((one) => (one.ok ? [] : one.issues));
    return issues.length
      ? { ok: false, issues }
      : { ok: true, value: read.flatMap((one) => (one.ok ? one.value : [])) };
  }
  const all = readInvocations(run);
  if (!all.ok) return all;
  const reserved = all.value.filter(
    ({ audience, status }) => audience === dispatchKind && status === 'reserved',
  );
  if (reserved.length > 0) return { ok: true, value: reserved };
  return refuse(
    run.manifestFile,
    '',
    `has no reserved ${dispatchKind}; "agent-prompt materialize" and "plan-items prepare" make prompts`,
  );
}

async function writeJobs(run: Run, flags: JobsFlags): Promise<void> {
  const { dispatchKind, out } = flags;
  const reserved = valueOrPrintIssues(reservedFor(run, flags));
  const jobs = reserved && valueOrPrintIssues(await jobsFileOf(run, dispatchKind, reserved));
  const file =
    out === undefined
      ? fileInRun(run, `state/${dispatchKind}-jobs-${runTag(run)}.json`, LEAD)
      : namedFile(run, out, LEAD);
  if (jobs && valueOrPrintIssues(writeRunFile(file, jsonText(jobs)))) print(relative('', file.path));
}

interface OneFlags extends RunFlags {
  invocationId?: string;
  metadata?: string;
}

/** An action on the one invocation that the flags name. */
function onInvocation<Flags extends OneFlags>(
  action: (run: Run, invocation: Invocation, flags: Flags) => Promise<void>,
): (flags: Flags, command: Command) => Promise<void> {
  return (flags, command) => {
    const { invocationId, metadata } = flags;
    if (invocationId === undefined && metadata === undefined)
      command.error('error: give --invocation-id or --metadata');
    return onRun<Flags>(async (run) => {
      const found =
        metadata === undefined
          ? findInvocation(run, invocationId ?? '')
          : readInvocation(run, namedFile(run, metadata, LEAD));
      const invocation = valueOrPrintIssues(found);
      if (invocation) await action(run, invocation, flags);
    })(flags);
  };
}

async function recordDispatch(
  run: Run,
  invocation: Invocation,
  { timeout }: OneFlags & { timeout: number },
): Promise<void> {
  const started = valueOrPrintIssues(await dispatch(run, invocation, 'host', timeout));
  if (started)
    printJson({ invocationId: invocation.invocationId, promptPath: invocation.promptPath, env: started.env });
}

async function link(
  run: Run,
  invocation: Invocation,
  { result }: OneFlags & { result?: string },
): Promise<void> {
  const { invocationId, resultPath, workerResultPath, completionPath } = invocation;
  if (
    result !== undefined &&
    ![resultPath, workerResultPath, completionPath].some((path) =>
      isNamedBy(run, runFile(run, path, LEAD), result),
    )
  )
    return printIssues(
      refuse(invocationFileOf(run, invocationId), '', `--result must be ${resultPath}`).issues,
    );
  const outcome = valueOrPrintIssues(await linkResult(run, invocation));
  if (outcome) print(`${outcome.invocation.status}  ${invocationId}`);
  printIssues(outcome?.issues ?? []);
}

async function rejectResult(
  run: Run,
  invocation: Invocation,
  { reason }: OneFlags & { reason: string },
): Promise<void> {
  const outcome = valueOrPrintIssues(await reject(run, invocation, reason));
  if (outcome) print(`rejected  ${invocation.invocationId}`);
  printIssues(outcome?.issues ?? []);
}

function invocationCommand(parent: Command, name: string, description: string): Command {
  return runCommand(parent, name, description)
    .option('--invocation-id <id>', 'the invocation')
    .addOption(
      new Option('--metadata <file>', "the invocation's file, in place of its id").conflicts('invocationId'),
    )
    .addHelpText(
      'after',
      exampleHelp(
        `agent-prompt ${name} --run-manifest run-manifest.json --invocation-id implementation-planning-001-report-writer`,
      ),
    );
}

export function define(command: Command): void {
  const example = exampleHelp(
    'agent-prompt jobs --run-manifest run-manifest.json --dispatch-kind report-writer --out jobs.json',
  );
  command.addHelpText('after', `${secondNamesHelp('agent-prompt')}\n${example}`);

  runCommand(command, 'jobs', 'write the jobs file for prompts that have been made, and print its path')
    .addOption(new Option('--dispatch-kind <kind>', 'whose prompts').choices(AUDIENCES).makeOptionMandatory())
    .option(
      '--metadata <file>',
      "an invocation's file; repeat it for more (default: all that are reserved)",
      repeatable,
    )
    .option('--out <file>', "where to write it (default: in the run's state folder)")
    .addHelpText('after', example)
    .action(onRun(writeJobs));

  invocationCommand(
    command,
    'record-dispatch',
    'record that the host starts a worker itself, and print its environment as JSON',
  )
    .option('--timeout <seconds>', 'how long "team await" waits for it', parseSeconds, WORKER_SECONDS)
    .action(onInvocation(recordDispatch));

  invocationCommand(command, 'link-result', "check the files of a host's worker, and record how it ended")
    .option('--result <file>', 'the result; any other path than the reserved one is refused')
    .action(onInvocation(link));

  invocationCommand(command, 'reject-result', 'retire an invocation, so that another can take its place')
    .option('--reason <text>', 'why', 'rejected by the lead')
    .action(onInvocation(rejectResult));
}

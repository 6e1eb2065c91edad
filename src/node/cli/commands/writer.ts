import { relative, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { fault, type Issue, type Result } from '../../../core/json/issue.js';
import { LEAD } from '../../pipeline/decisions/ledger.js';
import {
  AUDIENCES,
  COMMAND_VARIABLES,
  invocationFileOf,
  VERIFIER,
  type Audience,
} from '../../pipeline/dispatch/invocations.js';
import { reserve } from '../../pipeline/dispatch/reserve.js';
import type { Request, RoleFiles } from '../../pipeline/dispatch/role.js';
import { isNamedBy, namedFile, type Run } from '../../pipeline/manifest.js';
import { exampleHelp, type RunFlags, runCommand, parseSeconds, WORKER_SECONDS } from '../flags.js';
import { print, showProgress, printIssues, printJson, printMessage, printText } from '../output.js';
import { onRun } from '../run-action.js';

interface Flags extends RunFlags {
  corrections?: string;
  instruction?: string;
}

interface PromptFlags extends Flags {
  audience: Audience;
  worker?: string;
  assignmentRef?: string;
  invocationId?: string;
  prompt?: string;
  result?: string;
  auditSource?: string;
  json?: boolean;
}

const pathOf = (run: Run, path: string | undefined): string | undefined =>
  path === undefined ? undefined : namedFile(run, path, LEAD).artifactPath;

function requestOf(run: Run, audience: Audience, { corrections, instruction }: Flags): Request {
  return { audience, correctionsPath: pathOf(run, corrections), instructionPath: pathOf(run, instruction) };
}

/** A packet's sources have several owners, so each fault says whose it is. */
function printOwnedIssues(issues: readonly Issue[]): void {
  printIssues(issues.map((issue) => ({ ...issue, artifactPath: `[${issue.owner}] ${issue.artifactPath}` })));
}

/** These flags only confirm what the manifest and the roster say, since assembly reads nowhere else. */
function checkAssignment(
  run: Run,
  { audience, assignmentRef, result, auditSource }: PromptFlags,
  files: RoleFiles,
): Result<unknown> {
  const wrong = [
    audience === 'report-writer' &&
      assignmentRef !== undefined &&
      assignmentRef !== 'initial/report-writer' &&
      '--assignment-ref must be initial/report-writer',
    result !== undefined &&
      !isNamedBy(run, files.result, result) &&
      `--result must be ${files.result.artifactPath}`,
    auditSource !== undefined &&
      !isNamedBy(run, files.workerResult, auditSource) &&
      `--audit-source must be ${files.workerResult.artifactPath}`,
  ];
  const issues = wrong.flatMap((reason) =>
    reason ? fault({ ...run.manifestFile, owner: LEAD }, '', reason) : [],
  );
  return issues.length ? { ok: false, issues } : { ok: true, value: undefined };
}

async function prompt(run: Run, flags: PromptFlags): Promise<void> {
  const { audience, worker, invocationId, json } = flags;
  const request = {
    ...requestOf(run, audience, flags),
    worker,
    invocationId,
    promptPath: pathOf(run, flags.prompt),
  };
  const reserved = await reserve(run, request, (files) => checkAssignment(run, flags, files));
  if (!reserved.ok) return printOwnedIssues(reserved.issues);
  const { invocation } = reserved.value;
  const metadata = invocationFileOf(run, invocation.invocationId);
  if (json) return printJson({ ...invocation, metadataPath: metadata.artifactPath });
  printText(reserved.value.prompt);
  printMessage(`Reserved ${invocation.invocationId}. Its metadata is ${relative('', metadata.path)}`);
}

async function runWriter(run: Run, flags: Flags & { writer: string; timeout: number }): Promise<void> {
  const { runRequest } = await import('../../pipeline/dispatch/runner.js');
  showProgress('waiting for the report writer');
  const worker = { command: flags.writer, timeoutSeconds: flags.timeout };
  const outcome = await runRequest(run, requestOf(run, 'report-writer', flags), worker);
  showProgress('');
  printOwnedIssues(outcome.ok ? outcome.value.issues : outcome.issues);
  if (outcome.ok && outcome.value.invocation.status === 'completed')
    print(relative('', resolve(run.root, outcome.value.invocation.resultPath)));
}

function promptCommand(writer: Command, name: string, description: string): Command {
  return runCommand(writer, name, description)
    .option('--corrections <file>', "ask only for this ledger's rewrites; any instruction is then left out")
    .option('--instruction <file>', 'your own Markdown for the body of the prompt');
}

export function define(command: Command): void {
  const promptExample = 'writer prompt --run-manifest run-manifest.json';
  const runExample = "writer run --run-manifest run-manifest.json --writer 'claude -p'";
  const writer = command.addHelpText('after', exampleHelp(promptExample, runExample));

  promptCommand(
    writer,
    'prompt',
    "write a worker's prompt, reserve an invocation for it, and print the prompt",
  )
    .addOption(new Option('--audience <kind>', 'whose prompt').choices(AUDIENCES).default('report-writer'))
    .option('--worker <name>', "a verifier's name")
    .option('--invocation-id <id>', 'a name for this invocation (default: the next free one)')
    .option('--prompt <file>', "where to keep the prompt (default: in the run's prompts folder)")
    .option('--assignment-ref <ref>', 'for the writer, only initial/report-writer')
    .option('--result <file>', "the worker's result; any other path than the run's own is refused")
    .option('--audit-source <file>', "the roster's result file; any other path is refused")
    .option('--json', 'print the invocation as JSON, with its metadataPath, in place of the prompt')
    .addHelpText('after', exampleHelp(promptExample))
    .action((flags: PromptFlags, self: Command) => {
      if (flags.worker !== undefined && flags.audience !== VERIFIER)
        self.error(`error: --worker goes with --audience ${VERIFIER}`);
      if (flags.corrections !== undefined && flags.audience !== 'report-writer')
        self.error('error: --corrections is for the report writer');
      return onRun(prompt)(flags);
    });

  promptCommand(
    writer,
    'run',
    "give the prompt to your writer, and print the narrative's path once it is usable",
  )
    .addOption(
      new Option('--writer <command>', 'a shell command that reads the prompt from standard input')
        .env(COMMAND_VARIABLES['report-writer'])
        .makeOptionMandatory(),
    )
    .option('--timeout <seconds>', 'the time limit of each attempt', parseSeconds, WORKER_SECONDS)
    .addHelpText('after', exampleHelp(runExample))
    .action(onRun(runWriter));
}

import { relative } from 'node:path';
import { Option, type Command } from 'commander';
import type { Result } from '../../../core/json/issue.js';
import { namedFile, openLedger, type OpenLedger } from '../../pipeline/corrections/ledger.js';
import { LEAD } from '../../pipeline/decisions/ledger.js';
import { loadRun, type Run, type RunFile } from '../../pipeline/manifest.js';
import { authoringPrompt } from '../../pipeline/writer/authoring-prompt.js';
import { correctionPrompt } from '../../pipeline/writer/correction-prompt.js';
import { runAuthoring, runRewrites } from '../../pipeline/writer/run.js';
import { exampleHelp, type RunFlags, runCommand, parseSeconds } from '../flags.js';
import { print, showProgress, printIssues, valueOrPrintIssues } from '../output.js';

interface Flags extends RunFlags {
  corrections?: string;
  instruction?: string;
}

/** Starts this command from any folder, whether or not `final-report` is on the PATH. */
const PROGRAM = process.argv.slice(0, 2);

function openJob(flags: Flags): Result<{ run: Run; ledger?: OpenLedger; instruction?: RunFile }> {
  const run = loadRun(flags.runManifest, flags.projectRoot);
  if (!run.ok) return run;
  const ledger = flags.corrections === undefined ? undefined : openLedger(run.value, flags.corrections);
  if (ledger && !ledger.ok) return ledger;
  const instruction =
    flags.instruction === undefined ? undefined : namedFile(run.value, flags.instruction, LEAD);
  return { ok: true, value: { run: run.value, ledger: ledger?.value, instruction } };
}

/** A packet's sources have several owners, so each fault says whose it is. */
function valueOrPrintOwnedIssues<T>(result: Result<T>): T | undefined {
  if (result.ok) return result.value;
  printIssues(
    result.issues.map((issue) => ({ ...issue, artifactPath: `[${issue.owner}] ${issue.artifactPath}` })),
  );
  return undefined;
}

function prompt(flags: Flags): void {
  const job = valueOrPrintIssues(openJob(flags));
  if (!job) return;
  const made = valueOrPrintOwnedIssues(
    job.ledger ? correctionPrompt(job.ledger, PROGRAM) : authoringPrompt(job.run, job.instruction),
  );
  if (made) process.stdout.write(made.text);
}

async function run(flags: Flags & { writer: string; timeout: number }): Promise<void> {
  const job = valueOrPrintIssues(openJob(flags));
  if (!job) return;
  const worker = { command: flags.writer, timeoutSeconds: flags.timeout };
  showProgress('waiting for the report writer');
  const result = await (job.ledger
    ? runRewrites(job.ledger, worker, PROGRAM)
    : runAuthoring(job.run, worker, job.instruction));
  showProgress('');
  const written = valueOrPrintOwnedIssues(result);
  if (!written) return;
  printIssues(written.warnings);
  print(relative('', written.narrative.path));
}

function promptCommand(writer: Command, name: string, description: string): Command {
  return runCommand(writer, name, description)
    .option('--corrections <file>', "ask only for this ledger's rewrites")
    .addOption(
      new Option('--instruction <file>', 'your own Markdown for the body of the prompt').conflicts(
        'corrections',
      ),
    );
}

export function define(command: Command): void {
  const promptExample = 'writer prompt --run-manifest run-manifest.json';
  const runExample = "writer run --run-manifest run-manifest.json --writer 'claude -p'";
  const writer = command.addHelpText('after', exampleHelp(promptExample, runExample));

  promptCommand(writer, 'prompt', 'freeze the synthesis packet, and print the prompt')
    .addHelpText('after', exampleHelp(promptExample))
    .action(prompt);

  promptCommand(
    writer,
    'run',
    "give the prompt to your writer, and print the narrative's path once it is usable",
  )
    .addOption(
      new Option('--writer <command>', 'a shell command that reads the prompt from standard input')
        .env('FINAL_REPORT_WRITER')
        .makeOptionMandatory(),
    )
    .option('--timeout <seconds>', 'the time limit of each attempt', parseSeconds, 1800)
    .addHelpText('after', exampleHelp(runExample))
    .action(run);
}

import { resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { formatIssue } from '../../../core/json/issue.js';
import { renderHtmlPieces } from '../../../ui/page/render-html.js';
import { describePhase } from '../../pipeline/describe-phase.js';
import { finalize, notStarted, type Finalized } from '../../pipeline/finalize/finalize.js';
import type { FinalizeOptions } from '../../pipeline/finalize/job.js';
import { STEP_NAMES, type StepName, type StepResult } from '../../pipeline/finalize/step.js';
import { Subject } from '../../pipeline/finalize/subject.js';
import { ownCommand } from '../../pipeline/shell-command.js';
import { addReportOrRunFlags, exampleHelp, parseSeconds } from '../flags.js';
import { print, printJson, showProgress, printMessage } from '../output.js';

interface Flags {
  runManifest?: string;
  projectRoot?: string;
  only?: StepName[];
  translator?: string;
  timeout: number;
  force?: boolean;
  json?: boolean;
}

type FromFlag = (name: keyof Flags) => boolean;

const NAME_WIDTH = Math.max(...STEP_NAMES.map((name) => name.length));

/** A report's words end up in these lines, and must not steer the terminal. */
function printLine(line: string): void {
  print(line.replace(/\p{Cc}+/gu, ' '));
}

function printStep({ name, status, detail }: StepResult): void {
  printLine(`${status.padEnd('skipped'.length)}  ${name.padEnd(NAME_WIDTH)}  ${detail}`);
}

/** Its paths are absolute, so it works from any folder. */
function resumeCommand(
  path: string | undefined,
  flags: Flags,
  fromFlag: FromFlag,
  steps: StepName[],
): string {
  const target =
    flags.runManifest === undefined
      ? [resolve(path ?? '')]
      : ['--run-manifest', resolve(flags.runManifest), '--project-root', resolve(flags.projectRoot ?? '')];
  const only = steps.length === STEP_NAMES.length ? [] : steps.flatMap((name) => ['--only', name]);
  // A translator from the environment is left there, so that fixing the variable takes effect.
  const values = (['translator', 'timeout'] as const)
    .filter(fromFlag)
    .flatMap((name) => [`--${name}`, `${flags[name]}`]);
  const switches = (['force', 'json'] as const).filter(fromFlag).map((name) => `--${name}`);
  return ownCommand(['finalize', ...target, ...only, ...values, ...switches]);
}

async function start(path: string | undefined, flags: Flags): Promise<Finalized> {
  const { runManifest, projectRoot, only, force, translator, timeout, json } = flags;
  const options: FinalizeOptions = {
    only,
    force,
    renderHtmlPieces,
    translator: translator ? { command: translator, timeoutSeconds: timeout } : undefined,
    onStart: (name) => showProgress(`running  ${name}`),
    onEnd: (step) => {
      showProgress('');
      if (!json) printStep(step);
    },
  };
  if (runManifest === undefined) return finalize(new Subject(path ?? ''), options);
  const { loadRun, recordFileOf } = await import('../../pipeline/manifest.js');
  const run = loadRun(runManifest, projectRoot);
  if (!run.ok) return notStarted(run.issues, options);
  return finalize(new Subject(recordFileOf(run.value).path, run.value), options);
}

async function finalizeRun(path: string | undefined, flags: Flags, fromFlag: FromFlag): Promise<void> {
  const { ok, steps, nextRecommendedPhase, issues, resume } = await start(path, flags);
  const errors = issues.filter(({ severity }) => severity === 'error');
  const recovery = ok
    ? null
    : { mode: 'same-run', issues: errors, resumeCommand: resumeCommand(path, flags, fromFlag, resume) };
  if (!ok) process.exitCode = 1;

  if (flags.json) {
    const shown = steps.map(({ name, status, detail }) => ({ name, status, detail }));
    printJson({ ok, steps: shown, nextRecommendedPhase, recovery });
  } else {
    print('');
    printLine(`Next phase: ${describePhase(nextRecommendedPhase)}`);
  }
  const printed = flags.json ? issues.filter(({ severity }) => severity === 'warning') : issues;
  if (printed.length)
    printMessage(`\n${printed.map((issue) => `[${issue.owner}] ${formatIssue(issue)}`).join('\n')}`);
  if (recovery && !flags.json)
    printMessage(`\nWhen that is fixed, resume with:\n  ${recovery.resumeCommand}`);
}

function addStep(text: string, earlier: StepName[] = []): StepName[] {
  const name = STEP_NAMES.find((step) => step === text);
  if (!name) throw new InvalidArgumentError(`The steps are ${STEP_NAMES.join(', ')}.`);
  return [...earlier, name];
}

export function define(command: Command): void {
  addReportOrRunFlags(command, 'a finished report, in place of a run')
    .option('--only <step>', `run just this step; repeat it for more: ${STEP_NAMES.join(', ')}`, addStep)
    .addOption(
      new Option(
        '--translator <command>',
        'a shell command that reads a prompt and writes the translation',
      ).env('FINAL_REPORT_TRANSLATOR'),
    )
    .option('--timeout <seconds>', "the translator's time limit", parseSeconds, 900)
    .option('--force', 'replace a page, reading copy or record that is not ours')
    .option('--json', 'print {ok, steps, nextRecommendedPhase, recovery} as JSON')
    .addHelpText(
      'after',
      exampleHelp(
        'finalize final-report-error-analysis-001.data.json',
        'finalize --run-manifest run-manifest.json',
        'finalize --run-manifest run-manifest.json --only translate --only render-views --translator ./translate.sh',
      ),
    )
    .action(async (path, options) => {
      const fromFlag = (name: string): boolean => command.getOptionValueSource(name) === 'cli';
      await finalizeRun(path, options, fromFlag);
    });
}

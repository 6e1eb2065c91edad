import { InvalidArgumentError, Option, type Command } from 'commander';
import { STEP_NAMES, type StepName } from '../../pipeline/finalize/step.js';
import { exampleHelp } from '../example-help.js';
import { parseSeconds } from '../seconds.js';

function addStep(text: string, earlier: StepName[] = []): StepName[] {
  const name = STEP_NAMES.find((step) => step === text);
  if (!name) throw new InvalidArgumentError(`The steps are ${STEP_NAMES.join(', ')}.`);
  return [...earlier, name];
}

export function define(program: Command): void {
  program
    .command('finalize')
    .description('check, translate and render a report; with a manifest, assemble it and close its run')
    .argument('[data.json]', 'a finished report')
    .option('--run-manifest <file>', "a run's manifest, in place of a report")
    .option('--project-root <dir>', "where the manifest's paths start (default: the current folder)")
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
    .action(async (path, options, command: Command) => {
      if ((path === undefined) === (options.runManifest === undefined)) {
        command.error('error: give either a data.json or --run-manifest');
      }
      if (path !== undefined && options.projectRoot !== undefined) {
        command.error('error: --project-root goes with --run-manifest');
      }
      const fromFlag = (name: string): boolean => command.getOptionValueSource(name) === 'cli';
      await (await import('../actions/finalize.js')).finalizeRun(path, options, fromFlag);
    });
}

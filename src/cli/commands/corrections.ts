import type { Command } from 'commander';
import { exampleHelp } from '../example-help.js';
import { runCommand } from '../run-flags.js';

const ACTIONS = {
  check: 'try a ledger on a scratch copy of its base, and list every defect of the result',
  apply: 'check a ledger, write the corrected narrative and record the activity',
} as const;

export function define(program: Command): void {
  const init = 'corrections init --run-manifest run-manifest.json';
  const example = (name: string): string =>
    `corrections ${name} --run-manifest run-manifest.json --corrections corrections.json`;
  const corrections = program
    .command('corrections')
    .description("mend a run's narrative by checked edits")
    .addHelpText('after', exampleHelp(init, example('check'), example('apply')));

  runCommand(
    corrections,
    'init',
    "keep a copy of the narrative, start an empty ledger, and print the ledger's path",
  )
    .addHelpText('after', exampleHelp(init))
    .action(async (flags) => (await import('../actions/corrections.js')).init(flags));

  for (const name of ['check', 'apply'] as const) {
    runCommand(corrections, name, ACTIONS[name])
      .requiredOption('--corrections <file>', 'the corrections ledger')
      .option('--rewrite-results <file>', "the writer's values for the ledger's rewrites")
      .option('--json', 'print {ok, mechanical, baseNarrativeSha256, corrections, issues} as JSON')
      .addHelpText('after', exampleHelp(example(name)))
      .action(async (flags) => (await import('../actions/corrections.js'))[name](flags));
  }
}

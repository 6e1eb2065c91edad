import type { Command } from 'commander';
import { exampleHelp } from '../example-help.js';

export function define(program: Command): void {
  program
    .command('validate')
    .description('check reports, and list every fault')
    .argument('<data.json...>', 'reports, or folders of them')
    .option('--json', 'print {ok, issues} as JSON')
    .addHelpText('after', exampleHelp('validate final-report-error-analysis-001.data.json', 'validate runs'))
    .action(async (paths, options) => (await import('../actions/validate.js')).validate(paths, options));
}

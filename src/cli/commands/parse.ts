import type { Command } from 'commander';
import { exampleHelp } from '../example-help.js';

export function define(program: Command): void {
  program
    .command('parse')
    .description('print a sidecar as JSON, in the form that respond --answers takes')
    .argument('<sidecar.md>', 'the sidecar to read')
    .option('--report <data.json>', 'also check that it answers this report')
    .addHelpText('after', exampleHelp('parse user-responses/user-response-error-analysis-001.md'))
    .action(async (path, options) => (await import('../actions/parse.js')).parse(path, options));
}

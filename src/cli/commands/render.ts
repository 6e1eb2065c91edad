import type { Command } from 'commander';
import { exampleHelp } from '../example-help.js';

export function define(program: Command): void {
  program
    .command('render')
    .description('write each report as one offline HTML file beside it; a folder also gets an index page')
    .argument('<data.json...>', 'reports, or folders of them')
    .option('--out <file>', 'where to write the page of a single report')
    .option('--previous <data.json>', 'show what has changed since this run')
    .option('--force', 'replace a file that final-report-viewer did not write')
    .addHelpText('after', exampleHelp('render final-report-error-analysis-001.data.json', 'render runs'))
    .action(async (paths, options, command) =>
      (await import('../actions/render.js')).render(paths, options, command),
    );
}

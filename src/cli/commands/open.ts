import { InvalidArgumentError, type Command } from 'commander';
import { exampleHelp } from '../example-help.js';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a whole number up to 65535, or 0 for any free port.');
}

export function define(program: Command): void {
  program
    .command('open')
    .description('serve a report or a folder of them on 127.0.0.1, and save exports into place')
    .argument('[data.json]', 'a report or a folder; without one, the viewer and its examples')
    .option('--wait', "end after the first save, and print the sidecar's path")
    .option('--port <number>', 'the port to listen on (default: any free one)', parsePort)
    .option('--no-browser', 'only print the address')
    .addHelpText('after', exampleHelp('open final-report-error-analysis-001.data.json --wait', 'open runs'))
    .action(async (path, options, command) =>
      (await import('../actions/open.js')).open(path, options, command),
    );
}

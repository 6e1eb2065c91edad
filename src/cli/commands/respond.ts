import { InvalidArgumentError, type Command } from 'commander';
import { exampleHelp } from '../example-help.js';

/** A time needs its zone, and a day that exists: `Date` would turn 30 February into March. */
function parseTime(text: string): Date {
  const day = /^(\d{4}-\d\d-\d\d)T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)$/.exec(text)?.[1];
  const time = new Date(text);
  if (day && !Number.isNaN(time.getTime()) && new Date(day).toISOString().startsWith(day)) return time;
  throw new InvalidArgumentError('Give a time with its zone, such as 2026-05-17T10:00:00Z.');
}

export function define(program: Command): void {
  program
    .command('respond')
    .description('write the sidecar from an answers file: the Export button without a browser')
    .argument('<data.json>', 'the report that is answered')
    .requiredOption('--answers <file>', 'the answers as JSON; - reads standard input')
    .option('--created-at <time>', 'the time to record (default: now)', parseTime)
    .option('--stdout', 'print the sidecar and write nothing')
    .option('--force', 'replace a sidecar even though some of its blocks would disappear')
    .addHelpText(
      'after',
      exampleHelp('respond final-report-error-analysis-001.data.json --answers answers.json'),
    )
    .action(async (path, options) => (await import('../actions/respond.js')).respondTo(path, options));
}

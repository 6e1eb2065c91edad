import { InvalidArgumentError, type Command } from 'commander';
import { fault } from '../../../core/json/issue.js';
import type { Loss } from '../../../core/judge/loss.js';
import { responseModelOf } from '../../../core/response/model.js';
import { userOrigin } from '../../../core/response/read-sidecar.js';
import { respond } from '../../../core/response/respond.js';
import { readReview } from '../../files/read-report.js';
import { readJsonFile } from '../../files/read.js';
import { saveSidecar } from '../../files/save-sidecar.js';
import { exampleHelp } from '../flags.js';
import { print, printText, printIssues, valueOrPrintIssues } from '../output.js';
import { readStandardInput } from '../standard-input.js';

interface Options {
  answers: string;
  createdAt?: Date;
  stdout?: boolean;
  force?: boolean;
}

function describeLoss(loss: Loss): string {
  const cause =
    loss.kind === 'blocks' ? `holds ${loss.headings.join(', ')}, which would disappear` : 'does not parse';
  return `the sidecar already there ${cause}; pass --force to replace it (a copy is kept under .history)`;
}

async function respondTo(paths: string[], options: Options): Promise<void> {
  const report = valueOrPrintIssues(readReview(paths));
  if (!report) return;

  const piped = options.answers === '-';
  const origin = userOrigin(piped ? 'standard input' : options.answers);
  const answers = piped ? await readStandardInput(origin) : readJsonFile(options.answers, origin);
  const createdAt = options.createdAt ?? new Date();
  const response = valueOrPrintIssues(
    answers.ok ? respond(responseModelOf(report), answers.value, createdAt, origin) : answers,
  );
  if (!response) return;
  printIssues(response.warnings);

  if (options.stdout) {
    printText(response.text);
    return;
  }
  const saved = valueOrPrintIssues(await saveSidecar(report, response.sidecar, { force: options.force }));
  if (saved?.loss) printIssues([fault(userOrigin(saved.path), '', describeLoss(saved.loss))]);
  else if (saved) print(saved.path);
}

/** A time needs its zone, and a day that exists: `Date` would turn 30 February into March. */
function parseTime(text: string): Date {
  const day = /^(\d{4}-\d\d-\d\d)T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)$/.exec(text)?.[1];
  const time = new Date(text);
  if (day && !Number.isNaN(time.getTime()) && new Date(day).toISOString().startsWith(day)) return time;
  throw new InvalidArgumentError('Give a time with its zone, such as 2026-05-17T10:00:00Z.');
}

export function define(command: Command): void {
  command
    .argument('<file...>', 'the report, Markdown plan or Markdown files of one review that are answered')
    .requiredOption('--answers <file>', 'the answers as JSON; - reads standard input')
    .option('--created-at <time>', 'the time to record (default: now)', parseTime)
    .option('--stdout', 'print the sidecar and write nothing')
    .option('--force', 'replace a sidecar even though some of its blocks would disappear')
    .addHelpText(
      'after',
      exampleHelp('respond final-report-error-analysis-001.data.json --answers answers.json'),
    )
    .action(respondTo);
}

import type { Command } from 'commander';
import { hasError } from '../../../core/json/issue.js';
import { checkSidecar } from '../../../core/judge/check-sidecar.js';
import { responseModelOf } from '../../../core/response/model.js';
import { readReport } from '../../files/read-report.js';
import { readSidecar } from '../../files/sidecar-file.js';
import { exampleHelp } from '../flags.js';
import { printJson, printIssues, valueOrPrintIssues } from '../output.js';

function parse(path: string, options: { report?: string }): void {
  const sidecar = valueOrPrintIssues(readSidecar(path));
  if (!sidecar) return;

  if (options.report !== undefined) {
    const report = valueOrPrintIssues(readReport(options.report));
    if (!report) return;
    const issues = checkSidecar(sidecar, responseModelOf(report), path);
    printIssues(issues);
    if (hasError(issues)) return;
  }
  printJson(sidecar);
}

export function define(command: Command): void {
  command
    .argument('<sidecar.md>', 'the sidecar to read')
    .option('--report <data.json>', 'also check that it answers this report')
    .addHelpText('after', exampleHelp('parse user-responses/user-response-error-analysis-001.md'))
    .action(parse);
}

import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Result } from '../../../core/json/issue.js';
import { pagePathOf } from '../../../core/report/file-names.js';
import type { Report } from '../../../core/report/load.js';
import { comparisonFault } from '../../../core/report/previous.js';
import { withResponse } from '../../files/page-inputs.js';
import { readReport } from '../../files/read-report.js';
import { isFolder } from '../../files/read.js';
import { readRound } from '../../files/rounds.js';
import { exampleHelp } from '../flags.js';
import { valueOrPrintIssues } from '../output.js';
import { renderPage } from '../render-page.js';

interface Options {
  out?: string;
  previous?: string;
  force?: boolean;
}

function readPrevious(path: string, report: Report): Result<Report> {
  const previous = readReport(path);
  const issue = previous.ok && comparisonFault(report, previous.value);
  return issue ? { ok: false, issues: [issue] } : previous;
}

function renderFile(path: string, { out, previous, force }: Options): void {
  const report = valueOrPrintIssues(readReport(path));
  if (!report) return;
  const earlier =
    previous === undefined
      ? readRound(report, Number(report.seq) - 1)
      : valueOrPrintIssues(readPrevious(previous, report));
  if (previous !== undefined && !earlier) return;
  renderPage(report, out ?? pagePathOf(path), force, { previous: earlier && withResponse(earlier) });
}

async function render(paths: string[], options: Options, command: Command): Promise<void> {
  const { out, previous, force } = options;
  if ((out ?? previous) !== undefined && (paths.length > 1 || paths.some(isFolder)))
    command.error('error: --out and --previous go with a single report');
  if (out !== undefined && [...paths, previous].some((path) => path && resolve(path) === resolve(out))) {
    command.error('error: --out names the report itself');
  }

  for (const path of paths) {
    if (isFolder(path)) (await import('../render-folder.js')).renderFolder(path, force);
    else renderFile(path, options);
  }
}

export function define(command: Command): void {
  command
    .argument('<file...>', 'Markdown plans, .data.json reports, or folders of reports')
    .option('--out <file>', 'where to write the page of a single report')
    .option('--previous <file>', 'show what has changed since this run or version')
    .option('--force', 'replace a file that final-report-viewer did not write')
    .addHelpText(
      'after',
      exampleHelp('render plan.md', 'render final-report-error-analysis-001.data.json', 'render runs'),
    )
    .action(render);
}

import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { PageOptions } from '../../app/page/page.js';
import { renderHtml } from '../../app/render-html.js';
import { previousPageFor } from '../../files/earlier-record.js';
import { findTranslation, withAnswers } from '../../files/page-inputs.js';
import { readReport } from '../../files/read-report.js';
import { writeView } from '../../files/write-view.js';
import { checkRecord } from '../../report/checks.js';
import { pagePathOf } from '../../report/file-names.js';
import type { Report } from '../../report/load.js';
import { print, showProgress, tellIssues, valueOrTell } from '../output.js';

interface Options {
  out?: string;
  previous?: string;
  force?: boolean;
}

function writePage(report: Report, { out, force }: Options, extras: PageOptions): void {
  const pagePath = out ?? pagePathOf(report.path);
  const { translation, warnings } = findTranslation(report);
  const issues = checkRecord(report.record, report.path);
  // The page opens and lists these; it is `validate` that fails on them.
  tellIssues([...warnings, ...issues.map((issue) => ({ ...issue, severity: 'warning' as const }))]);

  showProgress(`Rendering ${report.path}`);
  const html = renderHtml(report, {
    ...extras,
    translation,
    issues,
    previousPage: previousPageFor(report.path, pagePath),
  });
  const written = writeView(pagePath, html, force);
  showProgress('');
  if (valueOrTell(written)) print(pagePath);
}

export function render(paths: string[], options: Options, command: Command): void {
  const { out, previous } = options;
  if ((out ?? previous) !== undefined && paths.length > 1)
    command.error('error: --out and --previous go with a single report');
  if (out !== undefined && [...paths, previous].some((path) => path && resolve(path) === resolve(out))) {
    command.error('error: --out names the report itself');
  }

  const earlier = previous === undefined ? undefined : valueOrTell(readReport(previous));
  if (previous !== undefined && !earlier) return;
  for (const path of paths) {
    const report = valueOrTell(readReport(path));
    if (report) writePage(report, options, { previous: earlier && withAnswers(earlier) });
  }
}

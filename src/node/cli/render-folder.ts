import { basename, join, relative, resolve } from 'node:path';
import { renderIndex } from '../../ui/task-index/render-index.js';
import { summarizeRun, type IndexEntry } from '../../core/task-index/run-summary.js';
import { relativeHref } from '../files/earlier-record.js';
import { requireReportsUnder } from '../files/find-reports.js';
import { findResponse } from '../files/find-response.js';
import { withResponse } from '../files/page-inputs.js';
import { findPreviousRun } from '../files/previous-run.js';
import { readReport } from '../files/read-report.js';
import { writeView } from '../files/write-view.js';
import { pagePathOf } from '../../core/report/file-names.js';
import { refuse } from '../../core/json/issue.js';
import { recordOrigin } from '../../core/report/owners.js';
import { print, printIssues, valueOrPrintIssues } from './output.js';
import { renderPage } from './render-page.js';

/** Writes the page of every report under a folder, and their index. A report at fault stops nothing. */
export function renderFolder(folder: string, force?: boolean): void {
  const paths = valueOrPrintIssues(requireReportsUnder(folder));
  if (!paths) return;
  const indexPath = join(folder, 'index.html');

  function renderEntry(path: string): IndexEntry {
    const name = relative(folder, path);
    const pagePath = pagePathOf(path);
    const report =
      pagePath.toLowerCase() === indexPath.toLowerCase()
        ? refuse(recordOrigin(path), '', "its page would replace the folder's index.html; rename it")
        : readReport(path);
    if (!report.ok) {
      printIssues(report.issues);
      return { name, issues: report.issues };
    }
    const previous = findPreviousRun(report.value, paths);
    const written = renderPage(report.value, pagePath, force, {
      previous: previous && withResponse(previous),
      indexHref: relativeHref(pagePath, indexPath),
    });
    if (!written.ok) return { name: pagePathOf(name), issues: written.issues };
    return summarizeRun(report.value, findResponse(report.value), relativeHref(indexPath, pagePath));
  }

  const index = renderIndex(basename(resolve(folder)), paths.map(renderEntry), { snapshot: true });
  if (valueOrPrintIssues(writeView(indexPath, index, force))) print(indexPath);
}

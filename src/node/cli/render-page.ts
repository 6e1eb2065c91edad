import { renderHtmlPieces, type PageOptions } from '../../ui/page/render-html.js';
import { previousPageFor } from '../files/earlier-record.js';
import { findTranslation } from '../files/page-inputs.js';
import { isMarkedStale } from '../files/view-stamp.js';
import { imageEmbedder } from '../project/embed-images.js';
import { writeView } from '../files/write-view.js';
import { checkRecord } from '../../core/report/checks.js';
import type { Result } from '../../core/json/issue.js';
import type { Report } from '../../core/report/load.js';
import { print, showProgress, printIssues, valueOrPrintIssues } from './output.js';

/** Writes one report's page, and prints its path or why it was not written. */
export function renderPage(
  report: Report,
  pagePath: string,
  force: boolean | undefined,
  extras: PageOptions,
): Result<string> {
  const { warnings, ...translation } = findTranslation(report);
  const issues = checkRecord(report.record, report.path);
  // The page opens and lists these; it is `validate` that fails on them.
  printIssues([...warnings, ...issues.map((issue) => ({ ...issue, severity: 'warning' as const }))]);

  showProgress(`Rendering ${report.path}`);
  const html = renderHtmlPieces(report, {
    ...extras,
    ...translation,
    issues,
    embedImage: imageEmbedder(report),
    stale: isMarkedStale(report),
    previousPage: previousPageFor(report.path, pagePath),
  });
  const written = writeView(pagePath, html, force);
  showProgress('');
  if (valueOrPrintIssues(written)) print(pagePath);
  return written;
}

import { basename, relative } from 'node:path';
import { renderHtmlPieces } from '../../ui/page/render-html.js';
import { renderIndex } from '../../ui/task-index/render-index.js';
import { summarizeRun, type IndexEntry } from '../../core/task-index/run-summary.js';
import { draftFileFor, readDraft } from '../files/draft-file.js';
import { locateEarlierRecord } from '../files/earlier-record.js';
import { findSidecar, findTranslation, withAnswers } from '../files/page-inputs.js';
import { findPreviousRun } from '../files/previous-run.js';
import { readReport } from '../files/read-report.js';
import { sidecarPathFor } from '../files/sidecar-file.js';
import { formatIssue, type Issue } from '../../core/json/issue.js';
import type { Report } from '../../core/report/load.js';
import type { ServerLink } from '../../core/response/server-protocol.js';
import { addressOf, type Site } from './site.js';

/** Lists `paths`, by default the whole site. For one broken report, it is the page that shows its faults. */
export function indexPage(site: Site, paths = site.reports()): Iterable<string> {
  function entryOf(path: string): IndexEntry {
    const report = readReport(path);
    return report.ok
      ? summarizeRun(report.value, findSidecar(report.value), addressOf(site, path))
      : { name: relative(site.folder, path), issues: report.issues };
  }
  return renderIndex(basename(site.folder), paths.map(entryOf));
}

/** The draft and the sidecar on disk. A file that cannot be used is reported, and the page opens without it. */
function earlierWork(
  report: Report,
): Pick<ServerLink, 'draft' | 'existing' | 'faults'> & { issues: Issue[] } {
  const draft = readDraft(draftFileFor(report));
  const sidecar = findSidecar(report);
  const issues = [draft, sidecar].flatMap((read) => (read && !read.ok ? read.issues : []));
  return {
    draft: draft.ok ? draft.value : {},
    existing: sidecar?.ok ? sidecar.value : undefined,
    faults: issues.map(formatIssue),
    issues,
  };
}

export interface PageAddresses extends Pick<ServerLink, 'draftUrl' | 'saveUrl' | 'projectUrl'> {
  /** Of the site's root, with its closing slash. */
  root: string;
}

export function reportPage(
  site: Site,
  report: Report,
  { root, ...urls }: PageAddresses,
): { html: Iterable<string>; warnings: Issue[] } {
  const served = site.reports();
  const { translation, warnings } = findTranslation(report);
  const { issues, ...work } = earlierWork(report);
  const previous = findPreviousRun(report, served);
  const html = renderHtmlPieces(report, {
    translation,
    previous: previous && withAnswers(previous),
    previousPage(named) {
      const path = locateEarlierRecord(report.path, named);
      return served.includes(path) ? root + addressOf(site, path) : undefined;
    },
    indexHref: site.hasIndex ? root : undefined,
    server: { ...urls, ...work, sidecarPath: sidecarPathFor(report) },
  });
  return { html, warnings: [...warnings, ...issues] };
}

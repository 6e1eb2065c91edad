import { statSync } from 'node:fs';
import { basename, relative } from 'node:path';
import { formatIssue, type Issue } from '../../core/json/issue.js';
import type { Report } from '../../core/report/report.js';
import { merge, type Draft } from '../../core/response/draft/draft.js';
import type { ServerLink } from '../../core/response/server-protocol.js';
import { summarizeRun, type IndexEntry } from '../../core/task-index/run-summary.js';
import { FIRST_SCREEN_END, renderHtmlPieces, type PageOptions } from '../../ui/page/render-html.js';
import { readReplies } from '../files/agent-files.js';
import { draftFileFor, readDraft } from '../files/draft-file.js';
import { locateEarlierRecord } from '../files/earlier-record.js';
import { findResponse, type FoundResponse } from '../files/find-response.js';
import { findTranslation, withResponse } from '../files/page-inputs.js';
import { findPreviousRun } from '../files/previous-run.js';
import { sidecarPathFor, usualSidecarPathFor } from '../files/response-files.js';
import { isMarkedStale } from '../files/view-stamp.js';
import { addressOf, type Site } from './site.js';
import { chunksOf } from './stream-page.js';

/** Lists `paths`, by default the whole site. For one broken report, it is the page that shows its faults. */
export async function indexPage(site: Site, paths = site.reports()): Promise<string> {
  const { renderIndex } = await import('../../ui/task-index/render-index.js');
  function entryOf(path: string): IndexEntry {
    const report = site.read(path);
    return report.ok
      ? summarizeRun(report.value, findResponse(report.value), addressOf(site, path))
      : { name: relative(site.folder, path), issues: report.issues };
  }
  return [...renderIndex(basename(site.folder), paths.map(entryOf))].join('');
}

/** What was entered in a plan's previous round after its last export. The agent has not seen it, so it moves on. */
function unsentDraftOf(previous: Report | undefined): Draft {
  const sidecarPath = previous?.markdown && findResponse(previous).path;
  if (!sidecarPath) return {};
  const exportedAt = statSync(sidecarPath).mtimeMs;
  const draft = readDraft(draftFileFor(previous));
  const entries = Object.entries(draft.ok ? draft.value : {});
  return Object.fromEntries(
    entries.filter(([, entry]) => Object.values(entry).some(({ at }) => at > exportedAt)),
  );
}

/** The round to open with. An agent may also reply to notes and change nothing: then that round is this one. */
function lastRoundOf(report: Report, response: FoundResponse, previous?: Report): PageOptions['previous'] {
  const replies = readReplies(report, response.version);
  if (replies) return { ...withResponse(report), replies };
  return (
    previous && { ...withResponse(previous), replies: readReplies(previous, findResponse(previous).version) }
  );
}

/** Rival report files have the same usual sidecar, and differ in the label of their draft, `<run>.<hash>.<label>.json`. */
function placeOf(report: Report, draftPath: string): string {
  return [usualSidecarPathFor(report), ...basename(draftPath).split('.').slice(2, -1)].join('.');
}

export interface PageContext extends Pick<ServerLink, 'waiting'> {
  /** The address of the site's root, with its closing slash. */
  root: string;
  /** By which the page names itself. */
  id: string;
}

/** A draft or a sidecar that cannot be used is reported, and the page opens without it. */
export function reportPage(
  site: Site,
  report: Report,
  { root, id, waiting }: PageContext,
): { chunks: AsyncIterable<string>; warnings: Issue[] } {
  const served = site.reports();
  const { warnings, ...translation } = findTranslation(report);
  const previous = findPreviousRun(report, served);
  const response = findResponse(report);
  const draftFile = draftFileFor(report);
  const draft = readDraft(draftFile);
  const issues = [...(draft.ok ? [] : draft.issues), ...(response.sidecar ? [] : response.issues)];

  const server: ServerLink = {
    draftUrl: `${root}draft/${id}`,
    saveUrl: `${root}save/${id}`,
    statusUrl: `${root}status/${id}?sha256=${report.sha256}`,
    projectUrl: `${root}project/${id}/`,
    sidecarPath: sidecarPathFor(report),
    place: placeOf(report, draftFile.path),
    draft: merge(unsentDraftOf(previous), draft.ok ? draft.value : {}),
    existing: response.sidecar,
    version: response.version,
    faults: issues.map(formatIssue),
    waiting,
  };
  const html = renderHtmlPieces(report, {
    ...translation,
    previous: lastRoundOf(report, response, previous),
    previousPage(named) {
      const path = locateEarlierRecord(report.path, named);
      return served.includes(path) ? root + addressOf(site, path) : undefined;
    },
    indexHref: site.hasIndex ? root : undefined,
    stale: isMarkedStale(report),
    server,
  });
  return { chunks: chunksOf(html, FIRST_SCREEN_END), warnings: [...warnings, ...issues] };
}

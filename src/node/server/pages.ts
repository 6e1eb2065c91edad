import { statSync } from 'node:fs';
import { basename, relative } from 'node:path';
import { formatIssue, type Issue } from '../../core/json/issue.js';
import { changedWordingOf } from '../../core/judge/bound-answers.js';
import type { Report } from '../../core/report/report.js';
import { merge, type Draft } from '../../core/response/draft/draft.js';
import { unsentOf } from '../../core/response/draft/unsent.js';
import type { EarlierDraft, ServerLink } from '../../core/response/server-protocol.js';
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

/** A plan's previous round, with what the disk has of its draft that was never sent. */
function earlierDraftOf(previous: Report): { link: EarlierDraft; unsent: Draft } | undefined {
  const response = findResponse(previous);
  if (!response.path) return undefined;
  const lastExport = { at: statSync(response.path).mtimeMs, answersOnly: !response.sidecar?.planDecision };
  const file = draftFileFor(previous);
  const draft = readDraft(file);
  return {
    link: { place: placeOf(previous, file.path), lastExport },
    unsent: unsentOf(draft.ok ? draft.value : {}, lastExport),
  };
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
  const earlier = previous?.markdown && earlierDraftOf(previous);
  const issues = [...(draft.ok ? [] : draft.issues), ...(response.sidecar ? [] : response.issues)];

  const server: ServerLink = {
    draftUrl: `${root}draft/${id}`,
    saveUrl: `${root}save/${id}`,
    statusUrl: `${root}status/${id}?sha256=${report.sha256}`,
    projectUrl: `${root}project/${id}/`,
    sidecarPath: sidecarPathFor(report),
    place: placeOf(report, draftFile.path),
    draft: merge(earlier?.unsent ?? {}, draft.ok ? draft.value : {}),
    earlierDraft: earlier?.link,
    existing: response.sidecar,
    answeredWording: changedWordingOf(report, response),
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

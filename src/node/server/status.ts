import { setTimeout as delay } from 'node:timers/promises';
import type { Status } from '../../core/response/server-protocol.js';
import { readDraft } from '../files/draft-file.js';
import type { OpenPage } from './open-pages.js';
import { stampOf } from './site.js';

/** Files are polled, since watchers miss folders that are removed, editors that rename, and network drives. */
const POLL_MS = 150;
/** A held request takes one of the browser's six connections, which a tab that has been hidden should give back. */
const HOLD_MS = 10_000;

export interface StatusQuery {
  /** Absent if the page's report is gone, or has been replaced by another task's. */
  page?: OpenPage;
  /** Of the report that the page shows. */
  sha256: string;
  /** The tag of the status that the page has. */
  after?: string;
  isWaiting: () => boolean;
}

function summaryOf({ page, sha256, isWaiting }: StatusQuery): Omit<Status, 'draft'> {
  const waiting = isWaiting();
  const outdated = page?.currentHash() !== sha256;
  return {
    waiting,
    outdated,
    tag: [waiting, outdated, stampOf(page ? [page.draftFile.path] : [])].join('.'),
  };
}

/** The page's status, as soon as it differs from the one that the page has, or `signal` is aborted. */
export async function nextStatus(query: StatusQuery, signal: AbortSignal): Promise<Status> {
  const deadline = performance.now() + HOLD_MS;
  let summary = summaryOf(query);
  while (summary.tag === query.after && !signal.aborted && performance.now() < deadline) {
    await delay(POLL_MS, undefined, { signal }).catch(() => undefined);
    summary = summaryOf(query);
  }
  const draft = query.page && readDraft(query.page.draftFile);
  // A draft that cannot be read is set aside at the next write, so the page should send all that it has.
  return { ...summary, draft: draft && (draft.ok ? draft.value : {}) };
}

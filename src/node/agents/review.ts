// The one way in which an agent asks a person. The command, the hook and the MCP server are adapters over it.
import { setTimeout as delay } from 'node:timers/promises';
import type { Result } from '../../core/json/issue.js';
import type { Report } from '../../core/report/report.js';
import { agentFolderOf, clearMark, setMark, type Replies } from '../files/agent-files.js';
import { planPathOf } from '../files/read-report.js';
import { responsesFolderOf } from '../files/response-files.js';
import { showInBrowser } from '../server/browser.js';
import { listen } from '../server/listen.js';
import type { SavedResponse } from '../server/save.js';
import { siteService } from '../server/services.js';
import { warningOnce } from '../server/site-host.js';
import { reviewSite, stampOf, type Site } from '../server/site.js';
import { noResponse, replyToNotes, takeResponse, type Delivery } from './delivery.js';

/** A response can also come from `respond`, from another server or as a download, so the disk is polled. */
const POLL_MS = 100;
/** A hidden tab looks for its server once a second. */
const RECONNECT_MS = 2500;

/** What is put to the person. */
export interface Subject {
  paths: readonly string[];
  /** Of the text, if the agent acts on its own copy of it. A response to any other version must then not reach it. */
  sha256?: string;
}

export interface ReviewRequest extends Subject {
  replies?: Replies;
  port?: number;
  browser: boolean;
  /** Gets the address, and then anything else that a person at the terminal should know. */
  onMessage: (message: string) => void;
  /** Gets a message that says how to reach the page, when no browser shows it. */
  onNotShown?: (message: string) => void;
}

export interface Review {
  /** Absent when a response was there already, so that no page is served. */
  url?: string;
  /** The response, once there is one, which ends the review. Nothing if `signal` is aborted first. */
  wait: (signal: AbortSignal) => Promise<Result<Delivery | undefined>>;
  /** Ends the review without a response. `detail` tells the agent why. */
  cancel: (detail: string) => Delivery;
  /** Whether a browser has shown the page. */
  wasVisited: () => boolean;
}

function answeredReview(delivery: Delivery): Review {
  return {
    wait: async () => ({ ok: true, value: delivery }),
    cancel: () => delivery,
    wasVisited: () => false,
  };
}

/** With the path as it was given, the feedback names the sidecar as `feedback` does. */
const asGiven = (report: Report, { paths }: Subject): Report => ({
  ...report,
  path: planPathOf(paths[0] ?? ''),
});

function newResponse(report: Report, { sha256 = report.sha256 }: Subject): Result<Delivery | undefined> {
  if (sha256 === report.sha256) return takeResponse(report);
  return { ok: true, value: noResponse(report, 'Another text was put to the person under the same name.') };
}

/** Looks for a new response, and reads the files only if something on disk has changed since the last look. */
function responseWatcher(subject: Subject, site: Site, asked: Report): () => Result<Delivery | undefined> {
  let lastStamp = '';
  return () => {
    const stamp = stampOf([...subject.paths, responsesFolderOf(asked), agentFolderOf(asked)]);
    const report = stamp === lastStamp ? undefined : site.read(asked.path);
    lastStamp = stamp;
    // A file that cannot be read may be in the middle of being written.
    return report?.ok ? newResponse(asGiven(report.value, subject), subject) : { ok: true, value: undefined };
  };
}

/** Puts a report to the person, unless they have given a response that no agent has received yet. */
export async function startReview(request: ReviewRequest): Promise<Result<Review>> {
  const { paths, replies = {}, port, browser, onMessage, onNotShown = onMessage } = request;
  const read = reviewSite(paths);
  if (!read.ok) return read;
  const { site } = read.value;
  const report = asGiven(read.value.report, request);

  const early = newResponse(report, request);
  if (!early.ok) return early;
  if (early.value) return { ok: true, value: answeredReview(early.value) };
  const replied = Object.keys(replies).length ? await replyToNotes(report, replies) : undefined;
  if (replied && !replied.ok) return replied;

  let isWaiting = true;
  let wasVisited = false;
  let ending: Delivery | undefined;

  function onSaved(saved: SavedResponse): void {
    if (ending) return;
    if (saved.isRepeat) clearMark(saved.report, saved.version, 'delivered');
    isWaiting = false;
  }
  function onVisit(): void {
    wasVisited = true;
  }
  const host = { isWaiting: () => isWaiting, onSaved, onVisit, onIssues: warningOnce(onMessage) };
  const listening = await listen(siteService(site, host), port);
  if (!listening.ok) return listening;
  const server = listening.value;
  onMessage(server.url);

  // A command that was killed and is run again probably has a tab open already.
  const isFirstTime = setMark(report, report.sha256, 'asked');
  const isResumed = isFirstTime.ok && !isFirstTime.value;
  const show = (): Promise<void> => showInBrowser(server.url, { browser, onNotShown });
  if (isResumed) setTimeout(() => wasVisited || ending || show(), RECONNECT_MS).unref();
  else await show();
  server.preload();

  function end(delivery: Delivery): Delivery {
    ending ??= delivery;
    server.stop();
    return ending;
  }

  const look = responseWatcher(request, site, report);
  async function wait(signal: AbortSignal): Promise<Result<Delivery | undefined>> {
    while (!ending && !signal.aborted) {
      const found = look();
      if (!found.ok) {
        server.stop();
        return found;
      }
      // Another agent that waits for the same report may have taken what was saved.
      isWaiting = !found.value || found.value.feedback.outcome === 'none';
      if (found.value) end(found.value);
      else await delay(POLL_MS, undefined, { signal }).catch(() => undefined);
    }
    return { ok: true, value: ending };
  }
  const cancel = (detail: string): Delivery => end(noResponse(report, detail));
  return { ok: true, value: { url: server.url, wait, cancel, wasVisited: () => wasVisited } };
}

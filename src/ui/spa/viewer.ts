import type { Report } from '../../core/report/load.js';
import type { Draft } from '../../core/response/draft/draft.js';
import type { Session } from '../store/session.js';
import { pageOf, type PageOptions } from '../page/page.js';
import { hydratePage } from '../hydration/hydrate-page.js';
import { mountPage } from './mount-page.js';

/** A report with what came with it. */
export interface Opened extends Pick<PageOptions, 'translation' | 'previous' | 'previousPage'> {
  report: Report;
  /** The folder that it was fetched from. A picked file does not tell where it lies. */
  place?: string;
}

export interface Shown {
  opened: Opened;
  session: Session;
}

export interface Viewer {
  shown: () => Shown | undefined;
  /** Replaces the report in the page. */
  show: (opened: Opened) => Session;
}

const runOf = ({ report, place }: Opened): string =>
  JSON.stringify([report.taskKey, report.taskType, report.seq, place]);

export function createViewer(
  container: Element,
  openFiles: (files: File[], as?: 'previous') => void,
): Viewer {
  let shown: Shown | undefined;
  let closing = new AbortController();
  // Where the browser keeps no drafts, opening another file must still not cost what was typed.
  const drafts = new Map<string, Draft>();

  function show(opened: Opened): Session {
    const { report, place = '', ...options } = opened;
    // The copy holds the record for as long as the page is being rendered.
    const page = pageOf({ ...report }, { ...options, opensReports: true });
    if (shown) drafts.set(runOf(shown.opened), shown.session.store.getState().draft);
    closing.abort();
    closing = new AbortController();
    const { signal } = closing;

    document.title = page.title;
    const complete = mountPage(page, container, signal, (element) => registerWidgets(element));
    if (shown) scrollTo(0, 0);
    const { session, registerWidgets } = hydratePage(page.config, {
      place,
      signal,
      complete,
      openFiles,
      draft: drafts.get(runOf(opened)),
    });
    shown = { opened, session };
    return session;
  }
  return { shown: () => shown, show };
}

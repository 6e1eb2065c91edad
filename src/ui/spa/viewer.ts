import type { Draft } from '../../core/response/draft/draft.js';
import { hydratePage } from '../hydration/hydrate-page.js';
import { currentPlace, returnTo } from '../navigation/place.js';
import { pageOf } from '../page/page.js';
import { placeInApp } from '../storage/places.js';
import type { Session } from '../store/session.js';
import { mountPage } from './mount-page.js';
import { pageInputsOf, type Opened } from './opened.js';

export interface Shown {
  opened: Opened;
  session: Session;
}

export interface Viewer {
  shown: () => Shown | undefined;
  /** Replaces the report in the page. */
  show: (opened: Opened) => Session;
}

export function createViewer(
  container: Element,
  openFiles: (files: File[], as?: 'previous') => void,
): Viewer {
  let shown: Shown | undefined;
  let closing = new AbortController();
  // Where the browser keeps no drafts, opening another file must still not cost what was typed.
  const drafts = new Map<string, Draft>();

  function show(opened: Opened): Session {
    const { report, options } = pageInputsOf(opened);
    const place = placeInApp(report, opened.place);
    const page = pageOf(report, options);
    // Adding a translation or an earlier round shows the same report anew, and must keep the draft and the place.
    const same = shown?.opened.report === opened.report ? shown : undefined;
    const readingPlace = same && currentPlace();
    const run = JSON.stringify([report.taskKey, report.taskType, report.seq, place]);
    closing.abort();
    closing = new AbortController();
    const { signal } = closing;

    document.title = page.title;
    const complete = mountPage(page, container, signal, (element) => registerWidgets(element));
    if (shown) scrollTo(0, 0);
    if (readingPlace) void complete.then(() => signal.aborted || returnTo(readingPlace));
    const draft = same ? same.session.store.getState().draft : drafts.get(run);
    const { session, registerWidgets } = hydratePage(page.config, {
      place,
      signal,
      complete,
      openFiles,
      draft,
    });
    signal.addEventListener('abort', () => drafts.set(run, session.store.getState().draft));
    shown = { opened, session };
    return session;
  }
  return { shown: () => shown, show };
}

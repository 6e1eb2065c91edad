import { reveal, targetIdOf } from './links.js';
import { currentPlace, returnTo, type Place } from './place.js';
import { closestTo, type PageContext } from './page-context.js';
import { onOwnInput } from './scroll.js';

/** The state of a history entry that has been read. A new entry has none, and its address says where to go. */
interface Visit {
  place?: Place;
  /** Names the link by which the entry was left. */
  departure?: number;
  /** The response that the page opened with. */
  response?: string;
}

/** Browsers limit how often an entry may be rewritten. */
const DEBOUNCE_MS = 150;

/** A sandboxed frame, or a browser's rate limit, refuses changes to the history. Links must work all the same. */
function tryHistory(change: () => void): void {
  try {
    change();
  } catch {
    // Only the way back is lost.
  }
}

function responseShown(): string | undefined {
  return document.querySelector<HTMLElement>('[data-response]')?.dataset.response;
}

function remember(departure?: number): void {
  tryHistory(() =>
    history.replaceState({ place: currentPlace(), departure, response: responseShown() } satisfies Visit, ''),
  );
}

function arrive(context: PageContext, visit: Visit | null): void {
  // A new round is read from its opening, not from where the last one was left.
  if (visit && visit.response !== responseShown()) scrollTo(0, 0);
  else if (visit) returnTo(visit.place);
  else if (location.hash) void reveal(context, targetIdOf(location.hash));
}

/** Lands on a deep link's target, and keeps the reader's place over a reload. */
export function keepPlace(context: PageContext): void {
  const { signal, complete } = context;
  history.scrollRestoration = 'manual';
  const visit = history.state as Visit | null;
  const hasMovedOn = onOwnInput().signal;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function rememberSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || remember(), DEBOUNCE_MS);
  }

  void complete.then(() => {
    if (signal.aborted) return;
    if (!hasMovedOn.aborted) arrive(context, visit);
    addEventListener('scroll', rememberSoon, { signal, passive: true });
    addEventListener('beforeunload', () => remember(), { signal });
  });
}

/** Makes links within the page land on target, and Back return to the very link that was followed. */
export function followLinks(context: PageContext): void {
  const { signal } = context;
  const departures = new Map<number | undefined, HTMLElement>();

  function onClick(event: MouseEvent): void {
    const clicked = closestTo<HTMLAnchorElement>(event.target, 'a[href^="#"]');
    if (!clicked || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    closestTo(clicked, '#contents:popover-open')?.hidePopover();

    // A link in a preview goes with it; the way back is to the id that was previewed.
    const previewed =
      closestTo(clicked, '#preview') && document.querySelector<HTMLElement>('[data-previewed]');
    const departure = performance.timeOrigin + performance.now();
    departures.set(departure, previewed ?? clicked);
    remember(departure);
    tryHistory(() => {
      // Unlike `pushState`, this moves `:target`.
      if (location.hash !== clicked.hash) location.hash = clicked.hash;
      else history.pushState(null, '');
    });
    void reveal(context, targetIdOf(clicked.hash));
  }

  function onTravel({ state }: PopStateEvent): void {
    const visit = state as Visit | null;
    arrive(context, visit);
    // After the browser's own move of the focus to the address's target.
    const link = departures.get(visit?.departure);
    if (link) requestAnimationFrame(() => link.focus({ preventScroll: true }));
  }

  document.addEventListener('click', onClick, { signal });
  addEventListener('popstate', onTravel, { signal });
}

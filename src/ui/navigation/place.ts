import { toolbarBottom } from './float.js';
import type { PageContext } from './page-context.js';
import { holdAt, onOwnInput, unfold } from './scroll.js';

/**
 * Where the reader is. A scroll position would not do: the height of all that lies above is only estimated, and
 * changes with the language and the window's width.
 */
export interface Place {
  selector: string;
  /** Which of its matches: a field may be shown twice, and several files have the same line. */
  index: number;
  /** The element's height in the window. */
  top: number;
}

const LANDMARK_ATTRIBUTES = ['id', 'data-field', 'data-line'];
const LANDMARK = `main :is(${LANDMARK_ATTRIBUTES.map((name) => `[${name}]`).join()})`;
const PROBE_STEP = 24;

/** The first landmark that starts on screen, or else the one that fills it. There is none at the top of the page. */
function landmarkOnScreen(): HTMLElement | undefined {
  if (scrollY <= 0) return undefined;
  const { left = 0, width = 0 } = document.querySelector('main')?.getBoundingClientRect() ?? {};
  const from = toolbarBottom();
  let around: HTMLElement | undefined;
  for (let y = from + 1; y < innerHeight; y += PROBE_STEP) {
    // The contents or a dialog may lie over the report.
    const found = document
      .elementsFromPoint(left + width / 3, y)
      .find((element) => element.closest('main') && !element.closest('dialog, [popover]'))
      ?.closest<HTMLElement>(LANDMARK);
    if (found && found.getBoundingClientRect().top >= from) return found;
    if (found && (!around || around.contains(found))) around = found;
  }
  return around;
}

export function currentPlace(): Place | undefined {
  const element = landmarkOnScreen();
  const name = LANDMARK_ATTRIBUTES.find((candidate) => element?.hasAttribute(candidate));
  if (!element || !name) return undefined;
  const selector = `[${name}="${CSS.escape(element.getAttribute(name) ?? '')}"]`;
  const index = [...document.querySelectorAll(selector)].indexOf(element);
  return { selector, index, top: element.getBoundingClientRect().top };
}

export function returnTo(place: Place | undefined): void {
  const element = place && document.querySelectorAll(place.selector)[place.index];
  if (!element) return holdAt(document.body, 0);
  // A fold's own line is in view while the fold is closed.
  const around = (element.closest('summary')?.parentElement ?? element).parentElement;
  if (around) unfold(around);
  holdAt(element, place.top);
}

/** How long the page may go on moving by itself after the window's last change of width. */
const REFLOW_MS = 400;

/** Keeps the passage being read in view when the window's width changes, as it does when a phone is turned. */
export function keepPlaceOnResize({ signal }: PageContext): void {
  let width = document.documentElement.clientWidth;
  let seen: { element: HTMLElement; box: DOMRect } | undefined;
  let reflow: AbortController | undefined;

  function onScroll(): void {
    // Scrolling that a resize causes says nothing about where the reader wants to be.
    if (width !== document.documentElement.clientWidth || reflow?.signal.aborted === false) return;
    const element = landmarkOnScreen();
    seen = element && { element, box: element.getBoundingClientRect() };
  }

  function onResize(): void {
    if (width === document.documentElement.clientWidth) return;
    width = document.documentElement.clientWidth;
    if (!seen?.element.isConnected) return;
    reflow?.abort();
    const started = (reflow = onOwnInput());
    setTimeout(() => started.abort(), REFLOW_MS);
    const { element, box } = seen;
    // Inside a long passage, the same share of it stays above the window.
    const stretch = box.top < 0 ? element.getBoundingClientRect().height / box.height : 1;
    holdAt(element, Math.min(box.top * stretch, innerHeight / 2));
  }

  addEventListener('scroll', onScroll, { signal, passive: true });
  addEventListener('resize', onResize, { signal });
  addEventListener('popstate', () => reflow?.abort(), { signal });
}

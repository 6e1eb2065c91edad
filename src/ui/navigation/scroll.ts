import { unfoldUnchanged } from '../changes/fold-unchanged.js';

const STEADY_FRAMES = 5;
const MOST_FRAMES = 60;

let holding: AbortController | undefined;

/** Aborts as soon as the person scrolls, points or types. */
export function onOwnInput(): AbortController {
  const watch = new AbortController();
  for (const type of ['wheel', 'pointerdown', 'keydown']) {
    addEventListener(type, () => watch.abort(), { signal: watch.signal, passive: true, capture: true });
  }
  return watch;
}

/**
 * Repeats `align` until the element stops moving. Parts of the page that were never on screen have only an estimated
 * height, and take their real one as they come near, which moves the target. The person's own input ends it.
 */
function holdInPlace(element: Element, align: () => void): void {
  holding?.abort();
  const hold = (holding = onOwnInput());
  let steady = 0;
  let frames = 0;
  const page = document.documentElement;
  let [top, scrolled, height] = [NaN, scrollY, NaN];
  (function step(): void {
    const now = element.getBoundingClientRect().top;
    // The page scrolled and the element moved just as far: that is someone else's scrolling. If the page grew too, it
    // is the browser's own, which holds on to whatever happened to be on screen.
    const wasScrolled =
      page.scrollHeight === height && scrollY !== scrolled && Math.abs(now - top + scrollY - scrolled) < 1;
    steady = Math.abs(now - top) < 1 ? steady + 1 : 0;
    if (hold.signal.aborted || wasScrolled || steady >= STEADY_FRAMES || frames++ > MOST_FRAMES)
      return hold.abort();
    if (!steady) align();
    [top, scrolled, height] = [element.getBoundingClientRect().top, scrollY, page.scrollHeight];
    requestAnimationFrame(step);
  })();
}

export function focusOn(element: HTMLElement): void {
  const isGroup = element instanceof HTMLFieldSetElement;
  const target = (isGroup && element.querySelector<HTMLElement>('input:enabled')) || element;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** Opens the folds that hide an element. */
export function unfold(element: Element): void {
  unfoldUnchanged(element);
  for (let fold = element.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true;
}

/** Brings an element on screen, unfolding what hides it, and focuses it. */
export function show(element: HTMLElement): void {
  unfold(element);
  element.querySelector(':scope > details:first-child')?.setAttribute('open', '');
  // A field needs its label and its question in view too.
  const block = element.matches('textarea, select, input, fieldset, mark') ? 'center' : 'start';
  holdInPlace(element, () => element.scrollIntoView({ block, behavior: 'instant' }));
  focusOn(element);
}

/** Puts an element back at the height on screen that it had. */
export function holdAt(element: Element, top: number): void {
  holdInPlace(element, () => {
    // Only this lays out the part that holds it. Else it may lie past the part's estimated end, where it is not shown.
    element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    scrollBy({ top: element.getBoundingClientRect().top - top, behavior: 'instant' });
  });
}

import { toolbarBottom } from './float.js';
import { fieldSelector } from './row-text.js';
import { holdAt, unfold } from './scroll.js';

/**
 * Where the reader is. A scroll position would not do: the height of all that lies above is only estimated, and
 * changes with the language.
 */
export interface Place {
  selector: string;
  /** Which of its matches: a field may be shown twice. */
  index: number;
  /** The element's height in the window. */
  top: number;
}

const LANDMARK = 'main :is([data-field], [id])';
const PROBE_STEP = 24;

/** The first landmark that starts on screen, or else the one that fills it. */
function landmarkOnScreen(): HTMLElement | undefined {
  const { left = 0, width = 0 } = document.querySelector('main')?.getBoundingClientRect() ?? {};
  const from = toolbarBottom();
  let around: HTMLElement | undefined;
  for (let y = from + 1; y < innerHeight; y += PROBE_STEP) {
    const found = document.elementFromPoint(left + width / 3, y)?.closest<HTMLElement>(LANDMARK);
    if (found && found.getBoundingClientRect().top >= from) return found;
    if (found && (!around || around.contains(found))) around = found;
  }
  return around;
}

/** Returns `undefined` at the top of the page. */
export function currentPlace(): Place | undefined {
  const element = scrollY > 0 ? landmarkOnScreen() : undefined;
  if (!element) return undefined;
  const selector = element.id ? `#${CSS.escape(element.id)}` : fieldSelector(element.dataset.field ?? '');
  const index = [...document.querySelectorAll(selector)].indexOf(element);
  return { selector, index, top: element.getBoundingClientRect().top };
}

export function returnTo(place: Place | undefined): void {
  const element = place && document.querySelectorAll(place.selector)[place.index];
  if (!element) return holdAt(document.body, 0);
  unfold(element);
  holdAt(element, place.top);
}

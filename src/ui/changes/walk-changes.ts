// Connects the controls of the change summary. The shortcuts call the same two functions.
import { closestTo, type PageContext } from '../navigation/page-context.js';
import { focusOn, holdAt, unfold } from '../navigation/scroll.js';
import { foldUnchanged, unfoldUnchanged } from './fold-unchanged.js';

/** A change is shown this far down the window, so that its heading is often in sight above it. */
const HEIGHT_SHARE = 0.3;

const foldSwitch = (): HTMLInputElement | null => document.querySelector('[data-only-changes]');

export const hasChanges = (): boolean => foldSwitch() !== null;

/** A translated field is one change as a whole, and the round's opening only quotes changes. */
function stops(): HTMLElement[] {
  const all = [...document.querySelectorAll<HTMLElement>('main [data-stop]')];
  return all.filter((stop) => !stop.closest('.in-source, .word-diff'));
}

function showChange(change: HTMLElement | undefined): void {
  if (!change) return;
  unfold(change);
  holdAt(change, innerHeight * HEIGHT_SHARE);
  focusOn(change);
}

/** Goes on from the focused change while it is on screen, and else from where the reader has scrolled to. */
export function goToChange(step: 1 | -1): void {
  const all = stops();
  // What is folded away has no box of its own.
  const topOf = (stop: Element): number =>
    (stop.closest('details:not([open])') ?? stop).getBoundingClientRect().top;
  const focused = all.indexOf(document.activeElement as HTMLElement);
  const top = all[focused] ? topOf(all[focused]) : -1;
  if (top >= 0 && top < innerHeight) return showChange(all.at((focused + step) % all.length));
  const below = all.findIndex((stop) => topOf(stop) >= 0);
  showChange(all.at(Math.max(below, 0) - (step > 0 ? 0 : 1)));
}

export function toggleUnchanged(): void {
  foldSwitch()?.click();
}

export function connectChanges({ signal, complete, language }: PageContext): void {
  async function applySwitch(): Promise<void> {
    await complete;
    const focused = closestTo(document.activeElement, '[data-stop]');
    const top = focused?.getBoundingClientRect().top ?? -1;
    unfoldUnchanged();
    if (foldSwitch()?.checked) foldUnchanged(language());
    if (focused && top >= 0 && top < innerHeight) holdAt(focused, top);
  }
  function onClick({ target }: Event): void {
    if (closestTo(target, '[data-walk-changes]')) void complete.then(() => showChange(stops()[0]));
    else if (target === foldSwitch()) void applySwitch();
  }
  document.addEventListener('click', onClick, { signal });
  if (foldSwitch()?.checked) void applySwitch();
}

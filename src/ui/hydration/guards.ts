// Input that would otherwise do something that the person did not mean.
import { closestTo, type PageContext } from '../navigation/page-context.js';

/** 229 is how browsers report a key that an input method has taken. */
export function isComposing({ isComposing, keyCode }: KeyboardEvent): boolean {
  return isComposing || keyCode === 229;
}

/** The Esc that ends a composition closes nothing. */
export function ignoreComposingEscape({ signal }: PageContext): void {
  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !isComposing(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener('keydown', onKey, { signal, capture: true });
}

/**
 * A double click on a button counts once. Its second click would export again, or land on whatever has moved into
 * the button's place. A button that is meant to be pressed in quick succession has `data-repeat`.
 */
export function ignoreDoubleClicks({ signal }: PageContext): void {
  let beganOnButton = false;
  function onClick(event: MouseEvent): void {
    if (event.detail <= 1) beganOnButton = closestTo(event.target, 'button:not([data-repeat])') !== undefined;
    else if (beganOnButton) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }
  addEventListener('click', onClick, { signal, capture: true });
}

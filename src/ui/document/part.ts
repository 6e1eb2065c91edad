import { createElement, Fragment, type ReactElement } from 'react';

/** A piece of the page that is small enough to render at once. Its children's HTML goes in its `PartsSlot`. */
export interface Part {
  element: ReactElement;
  children?: () => Iterable<Part>;
  /** The first part with this ends the first screen: what came before it is shown without waiting for the rest. */
  endsFirstScreen?: true;
}

/** Has no HTML of its own. A page may yield it several times, and only the first counts. */
export const FIRST_SCREEN: Part = { element: createElement(Fragment), endsFirstScreen: true };

export function PartsSlot(): ReactElement {
  return createElement('template', { 'data-parts': '' });
}

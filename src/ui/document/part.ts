import { createElement, type ReactElement } from 'react';

/** A piece of the page that is small enough to render at once. Its children's HTML goes in its `PartsSlot`. */
export interface Part {
  element: ReactElement;
  children?: () => Iterable<Part>;
}

export function PartsSlot(): ReactElement {
  return createElement('template', { 'data-parts': '' });
}

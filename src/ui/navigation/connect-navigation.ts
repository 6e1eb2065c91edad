import { markCurrentSection } from './contents.js';
import { connectFolds } from './folds.js';
import { followLinks, keepPlace } from './history.js';
import type { PageContext } from './page-context.js';
import { keepPlaceOnResize } from './place.js';
import { previewRows } from './previews.js';

/** A banner makes the toolbar taller. A link's target, and the contents, must still clear it. */
function clearToolbar({ signal }: PageContext): void {
  const toolbar = document.querySelector<HTMLElement>('.top');
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => {
    const height = `${toolbar?.offsetHeight}px`;
    // A custom property on the root would restyle the whole report.
    style.scrollPaddingTop = `calc(${height} + var(--space-4))`;
    document.getElementById('contents')?.style.setProperty('--bar-height', height);
  });
  if (toolbar) observer.observe(toolbar);
  signal.addEventListener('abort', () => observer.disconnect());
}

const BEHAVIOURS = [
  clearToolbar,
  keepPlace,
  keepPlaceOnResize,
  followLinks,
  previewRows,
  markCurrentSection,
  connectFolds,
];

/** Gives the static HTML its links, previews, contents and folds. */
export function connectNavigation(context: PageContext): void {
  for (const behaviour of BEHAVIOURS) behaviour(context);
}

import { markCurrentSection } from './contents.js';
import { connectFolds } from './folds.js';
import { followLinks, keepPlace } from './history.js';
import type { PageContext } from './page-context.js';
import { keepPlaceOnResize } from './place.js';
import { previewRows } from './previews.js';

const BEHAVIOURS = [keepPlace, keepPlaceOnResize, followLinks, previewRows, markCurrentSection, connectFolds];

/** Gives the static HTML its links, previews, contents and folds. */
export function connectNavigation(context: PageContext): void {
  for (const behaviour of BEHAVIOURS) behaviour(context);
}

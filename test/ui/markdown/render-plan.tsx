import { parseHTML } from 'linkedom';
import { loadMarkdown } from '../../../src/core/markdown/load.js';
import { pagePart } from '../../../src/ui/page/page-part.js';
import { pageOf } from '../../../src/ui/page/page.js';

/** A review of one text, or of several by their names. */
export function planOf(files) {
  const entries = typeof files === 'string' ? [['plan.md', files]] : Object.entries(files);
  const loaded = loadMarkdown(
    entries.map(([path, text]) => ({ path, name: path, bytes: new TextEncoder().encode(text) })),
  );
  if (!loaded.ok) throw new Error(JSON.stringify(loaded));
  return loaded.value;
}

/** The HTML of each part of a report's page, and `null` where a part ends the first screen. */
export function* partsOf(report, previous?) {
  const page = pageOf(report, { previous: previous && { report: previous } });
  yield* (function* htmlOf({ element, children, endsFirstScreen }) {
    const [before, after = ''] = page.render(element).split('<template data-parts=""></template>');
    yield endsFirstScreen ? null : before;
    for (const child of children?.() ?? []) yield* htmlOf(child);
    yield after;
  })(pagePart(page));
}

export const mainOf = (report, previous?) =>
  parseHTML(`<html><body>${[...partsOf(report, previous)].join('')}</body></html>`).document.querySelector(
    'main',
  );

export const textsOf = (root, selector) =>
  [...root.querySelectorAll(selector)].map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());

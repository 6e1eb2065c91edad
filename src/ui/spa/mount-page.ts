import { inSlices, nextPaint } from '../browser/time-slices.js';
import type { Part } from '../document/part.js';
import { pagePart } from '../page/page-part.js';
import type { Page } from '../page/page.js';

/** Inserts a part before `place`, and then its children, one at each step. */
function* insert(page: Page, part: Part, place: ChildNode): Generator<{ part: Part; added: Element[] }> {
  const { element, children } = part;
  const template = document.createElement('template');
  template.innerHTML = page.render(element);
  const slot = template.content.querySelector('template[data-parts]');
  const added = [...template.content.children];
  place.before(template.content);
  yield { part, added };
  if (!slot || !children) return;
  for (const child of children()) yield* insert(page, child, slot);
  slot.remove();
}

/**
 * Puts the same HTML into `container` that a rendered file holds. The first screen is there on return, and the rest
 * follows in slices. `onAdded` is called with each later element.
 */
export function mountPage(
  page: Page,
  container: Element,
  signal: AbortSignal,
  onAdded: (element: Element) => void,
): Promise<void> {
  const end = document.createComment('');
  container.replaceChildren(end);
  const steps = insert(page, pagePart(page), end);

  let step = steps.next();
  while (!step.done && !step.value.part.endsFirstScreen) step = steps.next();

  return nextPaint().then(() => inSlices(steps, signal, ({ added }) => added.forEach(onAdded)));
}

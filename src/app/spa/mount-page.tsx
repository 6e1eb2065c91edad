import type { Part } from '../../document/part.js';
import { pagePart } from '../page/page-part.js';
import type { Page } from '../page/page.js';

/** Short enough that typing stays smooth while the rest of a large report arrives. */
const SLICE_MS = 12;

/** Inserts a part before `place`, and then its children, one at each step. */
function* insert(page: Page, { element, children }: Part, place: ChildNode): Iterable<Element[]> {
  const template = document.createElement('template');
  template.innerHTML = page.render(element);
  const slot = template.content.querySelector('template[data-parts]');
  const added = [...template.content.children];
  place.before(template.content);
  yield added;
  if (!slot || !children) return;
  for (const child of children()) yield* insert(page, child, slot);
  slot.remove();
}

const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    // Unlike a timer, a message is not slowed down in a background tab.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

const nextPaint = (): Promise<unknown> =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });

/**
 * Puts the same HTML into `container` that a rendered file holds. The first screen is there on return, and the rest
 * follows in slices. `onAdded` hears of each later element.
 */
export function mountPage(
  page: Page,
  container: Element,
  signal: AbortSignal,
  onAdded: (element: Element) => void,
): Promise<void> {
  const end = document.createComment('');
  container.replaceChildren(end);
  const steps = insert(page, pagePart(page), end)[Symbol.iterator]();

  const hasFirstScreen = (): boolean =>
    container.querySelector('#needs-you ~ section > :nth-child(3)') !== null;
  while (!hasFirstScreen() && !steps.next().done);

  async function addTheRest(): Promise<void> {
    await nextPaint();
    let deadline = performance.now() + SLICE_MS;
    while (!signal.aborted) {
      const step = steps.next();
      if (step.done) return;
      step.value.forEach(onAdded);
      if (performance.now() < deadline) continue;
      await nextTask();
      deadline = performance.now() + SLICE_MS;
    }
  }
  return addTheRest();
}

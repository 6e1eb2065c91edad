import { targetIdOf } from './links.js';
import type { Reader } from './reader.js';

/** The section that has reached this far up the window is the one being read. */
const READING_LINE = 0.3;

/** Keeps the current section marked in the contents. */
export function markCurrentSection({ signal, complete }: Reader): void {
  let isDue = false;

  function mark(): void {
    isDue = false;
    const links = [...document.querySelectorAll<HTMLAnchorElement>('#contents a')];
    const current =
      links.findLast((link) => {
        const top = document.getElementById(targetIdOf(link.hash))?.getBoundingClientRect().top ?? Infinity;
        return top < innerHeight * READING_LINE;
      }) ?? links[0];
    if (current?.hasAttribute('aria-current')) return;
    for (const link of links) link.removeAttribute('aria-current');
    current?.setAttribute('aria-current', 'location');
  }

  function markSoon(): void {
    if (!isDue) requestAnimationFrame(mark);
    isDue = true;
  }

  addEventListener('scroll', markSoon, { signal, passive: true });
  void complete.then(markSoon);
}

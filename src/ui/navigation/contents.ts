import { targetIdOf } from './links.js';
import type { PageContext } from './page-context.js';

/** The section that has reached this far up the window is the one being read. */
const READING_LINE = 0.3;

function topOf(link: HTMLAnchorElement): number {
  const target = document.getElementById(targetIdOf(link.hash));
  // Folded text has no box, so it would measure as being at the top of the window.
  if (target?.closest('[data-folded]')) return Infinity;
  // Measuring a heading in a part that is off the screen would make the browser lay that part out.
  for (const part of [target?.closest('.large'), target?.closest('.slice')]) {
    const box = part?.getBoundingClientRect();
    if (box && (box.bottom < 0 || box.top > innerHeight)) return box.top;
  }
  return target?.getBoundingClientRect().top ?? Infinity;
}

function currentOf(links: HTMLAnchorElement[]): HTMLAnchorElement | undefined {
  // The last sections cannot be scrolled up to the line.
  const isAtEnd = scrollY > 0 && scrollY + innerHeight > document.documentElement.scrollHeight - 2;
  const reached = links.filter((link) => topOf(link) < innerHeight * (isAtEnd ? 1 : READING_LINE));
  // A short section that was asked for must not lose the mark to the one below it.
  return reached.find((link) => link.hash === location.hash && topOf(link) > 0) ?? reached.at(-1) ?? links[0];
}

/** Keeps the current section marked in the contents. */
export function markCurrentSection({ signal, complete }: PageContext): void {
  let isDue = false;

  function mark(): void {
    isDue = false;
    const links = [...document.querySelectorAll<HTMLAnchorElement>('#contents a')];
    const current = currentOf(links);
    if (!current || current.hasAttribute('aria-current')) return;
    for (const link of links) link.removeAttribute('aria-current');
    current.setAttribute('aria-current', 'location');
    // A list that is taller than the window follows the mark.
    const list = current.parentElement;
    list?.scrollTo({ top: current.offsetTop - list.clientHeight / 2 });
  }

  function markSoon(): void {
    if (!isDue) requestAnimationFrame(mark);
    isDue = true;
  }

  for (const type of ['scroll', 'hashchange']) addEventListener(type, markSoon, { signal, passive: true });
  void complete.then(markSoon);
}

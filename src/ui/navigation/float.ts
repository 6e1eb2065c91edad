const GAP = 6;

/** Where the part of the window that shows the report begins. */
export function toolbarBottom(): number {
  return document.querySelector('.top')?.getBoundingClientRect().bottom ?? 0;
}

/** Puts a floating element at a point of the window, within its width. From then on it scrolls with the page. */
export function floatAt(floating: HTMLElement, x: number, y: number): void {
  const left = Math.max(GAP, Math.min(x, document.documentElement.clientWidth - floating.offsetWidth - GAP));
  Object.assign(floating.style, { top: `${y + scrollY}px`, left: `${left + scrollX}px` });
}

/** Puts a floating element below `anchor`, or above it where there is more room. */
export function floatBeside(floating: HTMLElement, anchor: DOMRect, gap = GAP): void {
  const height = floating.offsetHeight + gap;
  const below = innerHeight - anchor.bottom;
  floatAt(
    floating,
    anchor.left,
    below < height && anchor.top > below ? anchor.top - height : anchor.bottom + gap,
  );
}

import type { Label } from '../labels/label.js';

/** What every behaviour over the report's static HTML needs. They are delegated listeners, so they cost nothing per row. */
export interface Reader {
  /** Aborted when the page is replaced by another report. */
  signal: AbortSignal;
  /** Settles once the whole report is in the document. */
  complete: Promise<void>;
  words: (label: Label) => string;
}

export function closestTo<T extends HTMLElement = HTMLElement>(
  target: EventTarget | null | undefined,
  selector: string,
): T | undefined {
  const element = target instanceof Element ? target : (target as Node | undefined)?.parentElement;
  return element?.closest<T>(selector) ?? undefined;
}

/** Puts a floating element below `anchor`, or above it where there is more room. It scrolls with the page. */
export function floatBeside(floating: HTMLElement, anchor: DOMRect): void {
  const gap = 6;
  const { offsetWidth: width, offsetHeight: height } = floating;
  const below = innerHeight - anchor.bottom;
  const top = below < height + gap && anchor.top > below ? anchor.top - height - gap : anchor.bottom + gap;
  const left = Math.max(gap, Math.min(anchor.left, document.documentElement.clientWidth - width - gap));
  Object.assign(floating.style, { top: `${top + scrollY}px`, left: `${left + scrollX}px` });
}

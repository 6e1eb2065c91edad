import type { Label, LabelLanguage } from '../../core/labels/label.js';

/** What the page's behaviours need. Each is a delegated listener on the static HTML, so it costs nothing per row. */
export interface PageContext {
  /** Aborted when the page is replaced by another report. */
  signal: AbortSignal;
  /** Resolves once the whole report is in the document. */
  complete: Promise<void>;
  /** The language of the page's own words, at present. */
  language: () => LabelLanguage;
}

export function closestTo<T extends HTMLElement = HTMLElement>(
  target: EventTarget | null | undefined,
  selector: string,
): T | undefined {
  const element = target instanceof Element ? target : (target as Node | undefined)?.parentElement;
  return element?.closest<T>(selector) ?? undefined;
}

/** Makes one of the page's own phrases the element's text. */
export function say({ language }: PageContext, element: HTMLElement, label: Label): void {
  element.lang = language();
  element.textContent = label[language()];
}

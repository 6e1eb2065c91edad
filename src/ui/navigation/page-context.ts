import type { Label, LabelLanguage } from '../../core/labels/label.js';

/** What every behaviour over the report's static HTML needs. They are delegated listeners, so they cost nothing per row. */
export interface PageContext {
  /** Aborted when the page is replaced by another report. */
  signal: AbortSignal;
  /** Settles once the whole report is in the document. */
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

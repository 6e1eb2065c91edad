import { codeLabels } from '../../core/labels/code.js';
import { proseLabels } from '../../core/labels/prose.js';
import type { PageContext } from './page-context.js';
import { sideShown, versionOf, type Side } from './row-text.js';

/** These controls are named by an attribute, which CSS cannot switch to the other language. */
const NAMED_CONTROLS = [
  ['.code-block > button', codeLabels.copy],
  ['.diagram-source > summary', codeLabels.source],
  ['.prose input:checked', proseLabels.done],
  ['.prose input:not(:checked)', proseLabels.notDone],
] as const;

export function showSide(side: Side, lang: string): void {
  document.documentElement.lang = lang;
  document.documentElement.dataset.show = side;
}

/** Brings the words that the page does not hold twice into the language shown. */
export function relabel({ language }: PageContext, taskKey: string): void {
  for (const [selector, label] of NAMED_CONTROLS) {
    for (const control of document.querySelectorAll(selector))
      control.setAttribute('aria-label', label[language()]);
  }
  const heading = document.querySelector('h1');
  if (heading) document.title = `${versionOf(heading, sideShown()).textContent} · ${taskKey}`;
}

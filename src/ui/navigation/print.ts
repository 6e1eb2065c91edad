import type { PageContext } from './page-context.js';

/** Print gives the whole report, so everything is unfolded for it, and folded again afterwards. */
export function unfoldForPrint({ signal }: PageContext): void {
  let folded: HTMLDetailsElement[] = [];
  function unfold(): void {
    folded = [...document.querySelectorAll<HTMLDetailsElement>('details:not([open], .row-picker)')];
    for (const fold of folded) fold.open = true;
  }
  addEventListener('beforeprint', unfold, { signal });
  addEventListener('afterprint', () => folded.forEach((fold) => (fold.open = false)), { signal });
}

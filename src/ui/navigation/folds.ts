import { closestTo, type PageContext } from './page-context.js';
import { currentPlace, returnTo } from './place.js';

/** A form's disclosures hold controls, so of those only the ones marked `fold` hold text of the report. */
const CLOSED_FOLDS = 'main details:not([open], .diagram-source):is(.fold, :not([data-island] *))';

/** Opens every fold, and returns a function that closes the same ones again. */
function unfoldEverything(): () => void {
  const folds = document.querySelectorAll<HTMLDetailsElement>(CLOSED_FOLDS);
  for (const fold of folds) fold.open = true;
  return () => folds.forEach((fold) => (fold.open = false));
}

/** Makes “Unfold all” work, and unfolds the whole report while it is printed. */
export function connectFolds({ signal, complete }: PageContext): void {
  let foldBack: (() => void) | undefined;
  let foldAfterPrint: (() => void) | undefined;

  async function onClick({ target }: MouseEvent): Promise<void> {
    const button = closestTo(target, '#unfold-all');
    if (!button) return;
    await complete;
    const place = currentPlace();
    foldBack = foldBack ? void foldBack() : unfoldEverything();
    for (const label of button.children) label.toggleAttribute('hidden');
    returnTo(place);
  }

  document.addEventListener('click', (event) => void onClick(event), { signal });
  addEventListener('beforeprint', () => (foldAfterPrint = unfoldEverything()), { signal });
  addEventListener('afterprint', () => foldAfterPrint?.(), { signal });
}

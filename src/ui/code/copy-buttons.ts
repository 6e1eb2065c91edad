import { copyText } from '../browser/clipboard.js';
import { toolbarLabels } from '../../core/labels/page.js';
import { floatBeside } from '../navigation/float.js';
import { closestTo, say, type PageContext } from '../navigation/page-context.js';
import { codeOf } from './code-text.js';

const SHOWN_FOR_MS = 2000;

/** Copy on code blocks, and on `path:line` citations. */
export function wireCopyButtons(context: PageContext): void {
  const { signal } = context;
  // A screen reader announces a live region only if it was in the page before its text changed.
  const outcome = Object.assign(document.createElement('p'), { id: 'copy-outcome' });
  outcome.setAttribute('aria-live', 'polite');
  document.body.append(outcome);
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function onClick({ target }: MouseEvent): Promise<void> {
    const button = closestTo(target, '[data-copy]');
    if (!button) return;
    const source = button.closest('.code-block')?.querySelector('pre') ?? button;
    const isCopied = await copyText(codeOf(source));
    say(context, outcome, isCopied ? toolbarLabels.copied : toolbarLabels.notCopied);
    floatBeside(outcome, button.getBoundingClientRect());
    clearTimeout(timer);
    timer = setTimeout(() => {
      outcome.replaceChildren();
      outcome.removeAttribute('style');
    }, SHOWN_FOR_MS);
  }
  document.addEventListener('click', onClick, { signal });
  signal.addEventListener('abort', () => outcome.remove());
}

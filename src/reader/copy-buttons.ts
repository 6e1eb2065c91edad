import { copyText } from '../browser/clipboard.js';
import { toolbarLabels } from '../labels/page.js';
import { closestTo, type Reader } from './reader.js';

const SHOWN_FOR_MS = 1500;

/** Copy on code blocks, and on `path:line` citations. */
export function wireCopyButtons({ signal, words }: Reader): void {
  async function onClick({ target }: MouseEvent): Promise<void> {
    const button = closestTo(target, '[data-copy]');
    const source = button?.closest('.code-block')?.querySelector('pre') ?? button;
    if (!button || !(await copyText(source?.textContent ?? ''))) return;
    button.dataset.copied = words(toolbarLabels.copied);
    setTimeout(() => delete button.dataset.copied, SHOWN_FOR_MS);
  }
  document.addEventListener('click', onClick, { signal });
}

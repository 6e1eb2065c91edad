import { noteLabels, noteOnLabel } from '../../core/labels/drafts.js';
import type { Passage } from '../../core/response/draft/draft.js';
import { floatAt, floatBeside, toolbarBottom } from '../navigation/float.js';
import { NOTABLE_ROW, passageOfRange, passageOfRow, selectedRange } from './passages.js';
import { closestTo, say, type PageContext } from '../navigation/page-context.js';

/** A selection is still being dragged, or a handle moved, until it has debounced this long. */
const DEBOUNCE_MS = 150;
/** Clears the handles that a touch screen hangs below a selection. */
const HANDLE_HEIGHT = 28;
/** How far the button reaches into its row, so that the pointer can get to it without leaving. */
const OVERLAP = 8;

/** One floating button that offers a note: on the selection, or on the row that is pointed at or tapped. */
export function offerNotes(context: PageContext, startNote: (passage: Passage) => void): void {
  const { signal } = context;
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'note-button',
  });
  let offered: { passage: () => Passage; row?: HTMLElement } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function withdraw(): void {
    offered = undefined;
    button.remove();
  }

  function offerSelection(): void {
    const range = selectedRange();
    const passage = range && passageOfRange(range);
    if (!range || !passage) {
      if (!offered?.row) withdraw();
      return;
    }
    offered = { passage: () => passage };
    say(context, button, noteLabels.add);
    document.querySelector('main')?.append(button);
    const lastLine = [...range.getClientRects()].findLast(({ width }) => width > 0);
    const gap = matchMedia('(pointer: coarse)').matches ? HANDLE_HEIGHT : undefined;
    floatBeside(button, lastLine ?? range.getBoundingClientRect(), gap);
  }

  function offerRow({ target, buttons }: MouseEvent): void {
    if (target === button || buttons || selectedRange()) return;
    const row = closestTo(target, NOTABLE_ROW);
    if (!row) return withdraw();
    offered = { passage: () => passageOfRow(row.id), row };
    say(context, button, noteOnLabel(row.id));
    if (!button.isConnected) document.querySelector('main')?.append(button);
    // Astride the row's top right corner, where it covers least. A tall row's corner may have scrolled away.
    const { right, top } = row.getBoundingClientRect();
    floatAt(
      button,
      right - button.offsetWidth,
      Math.max(top - button.offsetHeight + OVERLAP, toolbarBottom() + OVERLAP),
    );
  }

  // Pressing the button must not clear the selection that it is about.
  button.addEventListener('mousedown', (event) => event.preventDefault());
  button.addEventListener('click', () => {
    const passage = offered?.passage();
    withdraw();
    if (passage) startNote(passage);
  });
  const onSelection = (): void => {
    clearTimeout(timer);
    timer = setTimeout(offerSelection, DEBOUNCE_MS);
  };
  document.addEventListener('selectionchange', onSelection, { signal });
  // A finger has no hover, and a button that came up under it would take its tap.
  document.addEventListener('pointerover', (event) => event.pointerType !== 'touch' && offerRow(event), {
    signal,
  });
  document.addEventListener('click', (event) => event.detail > 0 && offerRow(event), { signal });
  addEventListener('resize', () => (offered?.row ? withdraw() : onSelection()), { signal });
  signal.addEventListener('abort', withdraw);
}

import { noteLabels, noteOnLabel } from '../labels/drafts.js';
import type { Passage } from '../response/draft/draft.js';
import { passageOfRange, passageOfRow, selectedRange } from './passages.js';
import { closestTo, floatBeside, type Reader } from './reader.js';

/** A question has its own answer box, so it is not offered as a row. */
export const NOTABLE_ROW = 'main [data-row]:not(.question)';

/** A selection is still being dragged, or a handle moved, until it has rested this long. */
const REST_MS = 150;

/** The passage that a shortcut means: the selection, or else the row that has the focus. */
export function currentPassage(): Passage | undefined {
  const range = selectedRange();
  const row = closestTo(document.activeElement, NOTABLE_ROW);
  return (range && passageOfRange(range)) ?? (row && passageOfRow(row.id));
}

/** One floating button that offers a note: on the selection, or on the row that is pointed at or tapped. */
export function offerNotes({ signal, words }: Reader, startNote: (passage: Passage) => void): void {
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

  function attach(text: string, name: string): void {
    button.textContent = text;
    button.ariaLabel = name;
    document.querySelector('main')?.append(button);
  }

  function offerSelection(): void {
    const range = selectedRange();
    const passage = range && passageOfRange(range);
    if (!range || !passage) {
      if (!offered?.row) withdraw();
      return;
    }
    offered = { passage: () => passage };
    attach(words(noteLabels.add), words(noteLabels.add));
    floatBeside(button, [...range.getClientRects()].at(-1) ?? range.getBoundingClientRect());
  }

  function offerRow({ target, buttons }: MouseEvent): void {
    const row = closestTo(target, NOTABLE_ROW);
    if (target === button || buttons || row === offered?.row || selectedRange()) return;
    if (!row) return withdraw();
    offered = { passage: () => passageOfRow(row.id), row };
    attach(words(noteLabels.note), words(noteOnLabel(row.id)));
    // Astride the row's top right corner, where it covers no text and the pointer can reach it.
    const { right, top } = row.getBoundingClientRect();
    floatBeside(button, new DOMRect(right - button.offsetWidth, top - button.offsetHeight, 0, 0));
  }

  // Pressing the button must not clear the selection that it is about.
  button.addEventListener('pointerdown', (event) => event.preventDefault());
  button.addEventListener('click', () => {
    const passage = offered?.passage();
    getSelection()?.removeAllRanges();
    withdraw();
    if (passage) startNote(passage);
  });
  const onSelection = (): void => {
    clearTimeout(timer);
    timer = setTimeout(offerSelection, REST_MS);
  };
  document.addEventListener('selectionchange', onSelection, { signal });
  // A tap gives `mouseover` too.
  document.addEventListener('mouseover', offerRow, { signal });
  signal.addEventListener('abort', withdraw);
}

import type { Passage } from '../../core/response/draft/draft.js';
import { closestTo } from '../navigation/page-context.js';
import {
  fieldsIn,
  sideShown,
  textOfRange,
  textsOfRow,
  versionOf,
  type Side,
} from '../navigation/row-text.js';

/** A question has its own answer box, so it is not offered as a row. */
export const NOTABLE_ROW = 'main [data-row][id]:not(.question)';

const ROW_QUOTE_LENGTH = 200;

export function passageOfRow(rowId: string): Passage {
  const letters = [
    ...textsOfRow(rowId, 'source')
      .join(' · ')
      .slice(0, 2 * ROW_QUOTE_LENGTH + 1),
  ];
  return {
    rowId,
    quote: letters.slice(0, ROW_QUOTE_LENGTH).join('') + (letters.length > ROW_QUOTE_LENGTH ? '…' : ''),
  };
}

/** How much of the element's text lies before a point. */
function offsetIn(element: Element, node: Node, offset: number): number {
  const before = document.createRange();
  before.selectNodeContents(element);
  if (before.comparePoint(node, offset) < 0) return 0;
  if (before.comparePoint(node, offset) === 0) before.setEnd(node, offset);
  return before.toString().length;
}

/** The part of a passage that lies in one field. The offsets are into its text in `side`. */
export interface Piece {
  field: HTMLElement;
  side: Side;
  start: number;
  end: number;
  quote: string;
}

export function pieceOf(field: HTMLElement, side: Side, start: number, end: number): Piece | undefined {
  const shown = versionOf(field, side);
  const selected = shown.textContent.slice(start, end);
  if (!selected.trim()) return undefined;
  // Words of a translation have no counterpart of their own, so the field's whole source is quoted.
  const source = versionOf(field, 'source');
  return { field, side, start, end, quote: (source === shown ? selected : source.textContent).trim() };
}

export function quoteOf(pieces: Piece[]): string {
  return pieces.map(({ quote }) => quote).join(' ');
}

export function selectedRange(): Range | undefined {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  return range && !range.collapsed && closestTo(range.startContainer, 'main') ? range : undefined;
}

/** The part of the report that a range covers, if any. */
export function passageOfRange(range: Range): Passage | undefined {
  const around = closestTo(range.commonAncestorContainer, '*');
  const inside = around?.closest<HTMLElement>('[data-field]');
  const side = sideShown();
  const pieces = (inside ? [inside] : fieldsIn(around ?? document)).flatMap((field) => {
    if (!range.intersectsNode(field)) return [];
    const shown = versionOf(field, side);
    const start = offsetIn(shown, range.startContainer, range.startOffset);
    return pieceOf(field, side, start, offsetIn(shown, range.endContainer, range.endOffset)) ?? [];
  });

  const [first, last] = [pieces[0], pieces.at(-1)];
  const rowId = closestTo(first?.field ?? range.startContainer, '[data-row][id]')?.id;
  if (!first || !last) {
    // An id, a number or a path is no prose field, but its row can take the note. A form's own words cannot.
    const isFormText = closestTo(around, '.slot, [data-island], .question')?.matches(':not(.slot)');
    const quote = rowId && !isFormText && textOfRange(range, 'source');
    return quote ? { rowId, quote } : undefined;
  }
  return {
    rowId,
    fieldPath: first.field.dataset.field,
    quote: quoteOf(pieces),
    span: { side, start: first.start, endPath: last.field.dataset.field ?? '', end: last.end },
  };
}

/** The passage that a shortcut means: the selection, or else the row that has the focus. */
export function currentPassage(): Passage | undefined {
  const range = selectedRange();
  const row = closestTo(document.activeElement, NOTABLE_ROW);
  return (range && passageOfRange(range)) ?? (row && passageOfRow(row.id));
}

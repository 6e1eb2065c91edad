import type { Passage } from '../response/draft/draft.js';
import { closestTo } from './reader.js';
import { sideShown, textsOfRow, versionOf, type Side } from './row-text.js';

const ROW_QUOTE_LENGTH = 200;

export function passageOfRow(rowId: string): Passage {
  const letters = [...(textsOfRow(rowId, 'source')[0] ?? '').slice(0, 2 * ROW_QUOTE_LENGTH + 1)];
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

interface Piece {
  field: HTMLElement;
  start: number;
  end: number;
  quote: string;
}

function pieceOf(field: HTMLElement, range: Range, side: Side): Piece | undefined {
  const shown = versionOf(field, side);
  const start = offsetIn(shown, range.startContainer, range.startOffset);
  const end = offsetIn(shown, range.endContainer, range.endOffset);
  const selected = shown.textContent.slice(start, end);
  if (!selected.trim()) return undefined;
  // Words of a translation have no counterpart of their own, so the field's whole source is quoted.
  const source = versionOf(field, 'source');
  return { field, start, end, quote: (source === shown ? selected : source.textContent).trim() };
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
  const fields = inside ? [inside] : [...(around?.querySelectorAll<HTMLElement>('[data-field]') ?? [])];
  const side = sideShown();
  const pieces = fields
    .filter((field) => range.intersectsNode(field))
    .flatMap((field) => pieceOf(field, range, side) ?? []);

  const [first, last] = [pieces[0], pieces.at(-1)];
  const rowId = closestTo(first?.field ?? range.startContainer, '[data-row]')?.id;
  if (!first || !last)
    return rowId && range.toString().trim() ? { rowId, quote: range.toString().trim() } : undefined;
  return {
    rowId,
    fieldPath: first.field.dataset.field,
    quote: pieces.map(({ quote }) => quote).join(' '),
    span: { side, start: first.start, endPath: last.field.dataset.field ?? '', end: last.end },
  };
}

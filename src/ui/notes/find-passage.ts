import type { Passage } from '../../core/response/draft/draft.js';
import { pieceOf, quoteOf, type Piece } from './passages.js';
import { fieldSelector, fieldsIn, versionOf } from '../navigation/row-text.js';

export function rowOf({ rowId }: Passage): HTMLElement | undefined {
  return (rowId && document.getElementById(rowId)) || undefined;
}

function piecesFrom(
  first: HTMLElement,
  { side, start, endPath, end }: NonNullable<Passage['span']>,
): Piece[] {
  const all = first.dataset.field === endPath ? [first] : fieldsIn(document);
  const onward = all.slice(all.indexOf(first));
  const fields = onward.slice(0, onward.findIndex(({ dataset }) => dataset.field === endPath) + 1);
  return fields.flatMap(
    (field, index) =>
      pieceOf(field, side, index ? 0 : start, index === fields.length - 1 ? end : Infinity) ?? [],
  );
}

/**
 * Where a selected passage is in the page. A note that was confirmed on a regenerated report may have offsets that
 * now cover other words: then its quote is looked for, and nothing is given if that has gone.
 */
export function findPassage(passage: Passage): Piece[] {
  const { fieldPath, span, quote } = passage;
  if (!fieldPath || !span) return [];
  const row = rowOf(passage);
  const named = [...(row ?? document).querySelectorAll<HTMLElement>(`main ${fieldSelector(fieldPath)}`)];
  for (const first of named) {
    const pieces = piecesFrom(first, span);
    if (quoteOf(pieces) === quote) return pieces;
  }
  for (const field of row ? fieldsIn(row) : named) {
    const start = versionOf(field, 'source').textContent.indexOf(quote);
    if (start !== -1) return [{ field, side: 'source', start, end: start + quote.length, quote }];
  }
  return [];
}

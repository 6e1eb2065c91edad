import type { Line } from './line-rules.js';
import { CODE_SPAN } from './mask-inline.js';
import { append, setAside, type Masked } from './slots.js';

const MAX_COLUMNS = 100;
const PIPE = /\\\||\|/g;
const PIPE_OUTSIDE_CODE = new RegExp(`${CODE_SPAN.source}|${PIPE.source}`, 'g');

function splitAt(pipes: RegExp, row: string): string[] {
  const cells: string[] = [];
  let from = 0;
  for (const { 0: found, index } of row.matchAll(pipes)) {
    if (found !== '|') continue;
    if (index > 0) cells.push(row.slice(from, index));
    from = index + 1;
  }
  return from < row.length ? [...cells, row.slice(from)] : cells;
}

/** A pipe in code divides nothing, unless the backticks are strays and the row would come up short. */
function cellsOf(text: string, columns: number): string[] {
  const row = text.trim();
  const cells = splitAt(PIPE_OUTSIDE_CODE, row);
  if (cells.length >= columns) return cells;
  const everyPipe = splitAt(PIPE, row);
  return everyPipe.length === columns ? everyPipe : cells;
}

/** The delimiter row's cells (`-`, `:-`, `-:` or `:-:`), if these two lines begin a table. */
export function tableColumns(header: Line, next: Line | undefined): string[] | undefined {
  if (!next || !header.text.includes('|') || next.quote !== header.quote) return undefined;
  const columns = splitAt(PIPE, (next.item + next.text).trim()).map((cell) => cell.trim());
  if (!next.text.includes('|') || columns.length === 0 || !columns.every((cell) => /^:?-+:?$/.test(cell)))
    return undefined;
  const count = cellsOf(header.text, columns.length).length;
  if (count === 0 || Math.max(count, columns.length) > MAX_COLUMNS) return undefined;
  // Agents miscount the dashes more often than the headings.
  return Array.from({ length: count }, (_, index) => (columns[index] ?? '-').replace(/-+/, '-'));
}

/** GFM drops the cells past the header's. Here they stay in the last cell, with their pipes. */
export function maskRow(text: string, columns: number): Masked {
  const cells = cellsOf(text, columns);
  if (cells.length > columns) cells.push(cells.splice(columns - 1).join('|'));
  const row: Masked = { shape: '|', slots: [] };
  for (let index = 0; index < columns; index++) {
    append(row, setAside((cells[index] ?? '').trim().replaceAll('\\|', '|')));
    append(row, ' |');
  }
  return row;
}

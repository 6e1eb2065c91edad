import type { Table } from 'mdast';
import { parseBySpan } from './parse-by-span.js';
import { parsePiece, type ParsedPiece } from './parse-piece.js';
import type { Content, Tag } from './parse-skeleton.js';
import { mayHoldMarkup } from './signs.js';
import type { Piece } from './skeleton.js';

/** The name of a block that is shown exactly as typed. */
export const VERBATIM = 'verbatim';

/** An unindented line after a blank one begins a block of its own. */
const AFTER_BLANK_LINE = /\n[ \t]*\n(?=\S)/g;
/** In a long stretch without one, so does an unindented item, heading or table row. */
const BEFORE_ITEM_OR_ROW = /\n(?![ \t|:-]*$)(?=[-+*#]+ |\d+[.)] |(?![\s>]).*\|)/gm;
const MANY_LINES = /(?:[^\n]*\n){20}/y;

function after(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : text.length;
}

/** No cut falls inside code, so a piece that ends in a fence is taken up to where that could close. */
function fenceEnd(text: string, start: number): number {
  const fence = /^(?:`+|~+)/.exec(text.slice(start))?.[0];
  return after(new RegExp(`\\n[ \\t]*${fence}+[ \\t]*(?:\\n\\s*\\n|\\n|$)`, 'g'), text, start);
}

/** An empty head, under which the next piece's rows are read as this table's. */
function headOf({ align }: Table): string {
  const delimiters = (align ?? []).map(
    (side) => ({ left: ':-', center: ':-:', right: '-:', none: '-' })[side ?? 'none'],
  );
  return `${'| '.repeat(delimiters.length)}|\n|${delimiters.join('|')}|\n`;
}

function rowsOf(table: Tag): Content[] {
  return ((table.children[1] ??= { name: 'tbody', children: [] }) as Tag).children;
}

/** Puts together again the lists and tables that were cut. */
function append(blocks: Tag[], [first, ...rest]: Tag[], { head }: Piece): void {
  if (!first) return;
  const last = blocks.at(-1);
  if (head && last && first.name === 'table') rowsOf(last).push(...rowsOf(first));
  else if (/^[ou]l$/.test(first.name) && last?.name === first.name) last.children.push(...first.children);
  else blocks.push(first);
  blocks.push(...rest);
}

/** The start of a piece that was too large may still show that it is code. */
function openingOf(piece: Piece): Piece {
  const { text, start, end } = piece;
  return { ...piece, end: start + text.slice(start, Math.min(end, start + 1000)).lastIndexOf('\n') + 1 };
}

/** Parses a piece, or more than was asked for if that would end inside fenced code. */
function read(piece: Piece): ParsedPiece & { end: number } {
  const { text, start, end, inline, head } = piece;
  const words = text.slice(start, end).trimEnd();
  if (!head && !mayHoldMarkup(words, inline)) return { content: [{ name: 'p', children: [words] }], end };
  const parsed = parseBySpan(piece) ?? parsePiece(piece);
  const last = (parsed ?? parsePiece(openingOf(piece)))?.last;
  const closing = last?.type === 'code' ? fenceEnd(text, last.start) : 0;
  if (closing > (parsed ? end : 0)) {
    const whole = parsePiece({ ...piece, end: closing, endsInCode: true });
    if (whole) return { ...whole, end: closing };
  }
  return { content: [{ name: VERBATIM, children: [words] }], ...parsed, end };
}

/** A field's blocks. It is parsed in small pieces, so that time stays linear and skeletons recur. */
export function parseField(text: string, inline: boolean): Tag[] {
  if (inline) return read({ text, start: 0, end: text.length, inline }).content as Tag[];
  const blocks: Tag[] = [];
  for (let start = 0, gap = 0, head; start < text.length;) {
    if (gap <= start) gap = after(AFTER_BLANK_LINE, text, start);
    const stretch = text.slice(start, gap);
    const end = start + after(BEFORE_ITEM_OR_ROW, stretch, after(MANY_LINES, stretch, 0) - 1);
    const piece: Piece = { text, start, end, inline, head };
    const { content, last, end: next } = read(piece);
    append(blocks, content as Tag[], piece);
    head = last?.node.type === 'table' && last.end === next - 1 ? headOf(last.node) : undefined;
    start = next;
  }
  return blocks;
}

// Cuts a long text into pieces that the page's parser reads in a few milliseconds each.
import { itemsOf, proseLines, rowsOf, textOfLines, type Segment } from './lines.js';
import type { LineRange, MarkdownBlock } from './plan.js';
import { scan } from './scan.js';

export interface Piece extends Segment {
  text: string;
  /** `code` is the inside of one long fence, and `verbatim` is text that would take the parser too long. */
  form: 'markdown' | 'code' | 'verbatim';
  fence?: { language: string; meta: string };
}

/** In characters. The parser's time goes by lines and signs more than by letters, so those weigh extra. */
const PIECE_WEIGHT = 12_000;
const LINE_WEIGHT = 40;
const CELL_WEIGHT = 20;
/** A table or a paragraph shows where it was cut, so it may weigh more. */
const MAX_WEIGHT = 2 * PIECE_WEIGHT;
/** Past this, the tags of a `<details>` fall into different pieces, and are shown as typed. */
const DISCLOSURE_WEIGHT = 5 * PIECE_WEIGHT;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const weightOf = (text: string): number =>
  text.length + LINE_WEIGHT * (count(text, /\n/g) + 1) + CELL_WEIGHT * count(text, /[|`*[]/g);

/** Of a part that cannot be cut, such as a list item with a fence in it. */
const MOST_LINES = 2000;

/** Each row of a table gets as many cells as the row of dashes has. */
const isTooWide = (line = ''): boolean =>
  line.length > 200 && /^[\s>|:-]+$/.test(line) && count(line, /\|/g) > 100;

/** Past these limits, the parser's time grows faster than its input. */
function isTooCostly(text: string): boolean {
  if (text.length < 66) return false;
  if (/^(?:[ \t]*(?:>|[-+*][ \t]|\d+[.)][ \t])){33}/m.test(text)) return true;
  if (text.length < 500) return false;
  const lines = text.split('\n');
  if (lines.length > MOST_LINES || lines.some((line) => isTooWide(line))) return true;
  let [signs, length] = [0, 0];
  for (const [, line] of proseLines(lines)) {
    if (/^[\s>]*(?:$|[-+*|#] |\d+[.)] )/.test(line)) [signs, length] = [0, 0];
    signs += count(line, /\*+|(?<![a-z\d])_+|_+(?![a-z\d])|~~|[[\]<]/gi);
    length += line.replace(/\(data:image\/[^\s)]*/g, '').length;
    if (signs > 500 || length > 20_000) return true;
  }
  return false;
}

function pieceOf(lines: readonly string[], segment: Segment): Piece {
  const text = textOfLines(lines, segment);
  return { ...segment, text, form: isTooCostly(text) ? 'verbatim' : 'markdown' };
}

/** A long fence needs no parser: all that is inside it is its text. */
function codePiece(lines: readonly string[], { line, endLine }: LineRange): Piece {
  const opening = /^( *)(`{3,}|~{3,})\s*(\S*)\s*(.*)/.exec(lines[line - 1] ?? '');
  const [, indent = '    ', fence, language = '', meta = ''] = opening ?? [];
  const isClosed = fence && new RegExp(`^ {0,3}${fence}+\\s*$`).test(lines[endLine - 1] ?? '');
  const inside = textOfLines(lines, { line: line + (fence ? 1 : 0), endLine: endLine - (isClosed ? 1 : 0) });
  const text = indent ? inside.replace(new RegExp(`^ {1,${indent.length}}`, 'gm'), '') : inside;
  return { line, endLine, text, form: 'code', fence: { language, meta } };
}

function linesOf(lines: readonly string[], block: LineRange): Segment[] {
  const starts = [...proseLines(lines, block)].map(([line]) => line);
  return starts.map((line, index) => ({ line, endLine: (starts[index + 1] ?? block.endLine + 1) - 1 }));
}

/** Joins neighbours for as long as their weight stays within the limit that is given for adding the next one. */
function* joined(
  pieces: Iterable<Piece>,
  lines: readonly string[],
  limitFor: (next: Piece, open: Piece) => number,
): Iterable<Piece> {
  let open: Piece | undefined;
  let weight = 0;
  const closed = (piece: Piece): Piece =>
    piece.form === 'markdown' ? { ...piece, text: textOfLines(lines, piece) } : piece;
  for (const next of pieces) {
    const added = weightOf(next.text);
    if (open?.form === 'markdown' && next.form === 'markdown' && weight + added <= limitFor(next, open)) {
      open.endLine = next.endLine;
      weight += added;
    } else {
      if (open) yield closed(open);
      [open, weight] = [{ ...next }, added];
    }
  }
  if (open) yield closed(open);
}

/** A block is cut only if it is very long, and a list between its outermost items if that is possible. */
function piecesOfBlock(lines: readonly string[], block: MarkdownBlock): Iterable<Piece> {
  const { kind, line, endLine } = block;
  const whole = pieceOf(lines, { line, endLine });
  const weight = weightOf(whole.text);
  if (kind === 'code')
    return [weight > PIECE_WEIGHT ? codePiece(lines, block) : { ...whole, form: 'markdown' }];
  const isCostly = whole.form === 'verbatim';
  if (kind === 'table' && isTooWide(lines[line])) return [whole];
  if (kind === 'list' || kind === 'table') {
    if (!isCostly && weight <= (kind === 'list' ? PIECE_WEIGHT : MAX_WEIGHT)) return [whole];
    const parts = (kind === 'list' ? itemsOf : rowsOf)(lines, block).map((part) => pieceOf(lines, part));
    const outermost = joined(parts, lines, ({ leadIn }) => (leadIn ? PIECE_WEIGHT : 0));
    return joined(outermost, lines, () => PIECE_WEIGHT);
  }
  if (weight <= MAX_WEIGHT) return [whole];
  if (kind === 'html') return [{ ...whole, form: 'verbatim' }];
  const parts = linesOf(lines, block).map((part) => pieceOf(lines, part));
  return [...joined(parts, lines, () => PIECE_WEIGHT)].map((piece) => pieceOf(lines, piece));
}

/** Joins the blocks into pieces. The first is kept within `firstWeight` where the blocks allow it. */
export function piecesOf(
  lines: readonly string[],
  blocks: readonly MarkdownBlock[],
  firstWeight = PIECE_WEIGHT,
): Iterable<Piece> {
  /** The first lines of the blocks that belong to the one before: inside `<details>`, or a list under a list. */
  const attached = new Set<number>();
  function* pieces(): Iterable<Piece> {
    let depth = 0;
    for (const [index, block] of blocks.entries()) {
      if (depth > 0 || (block.kind === 'list' && blocks[index - 1]?.kind === 'list'))
        attached.add(block.line);
      yield* piecesOfBlock(lines, block);
      const text = block.kind === 'code' ? '' : textOfLines(lines, block);
      depth = Math.max(0, depth + count(text, /^ *<details/gim) - count(text, /<\/details>/gi));
    }
  }
  return joined(pieces(), lines, (next, open) => {
    if (attached.has(next.line)) return DISCLOSURE_WEIGHT;
    return open.line === blocks[0]?.line ? firstWeight : PIECE_WEIGHT;
  });
}

/** Most fields are one piece. A label always is. */
export function piecesOfField(text: string, isLabel: boolean): Piece[] {
  const lines = text.split('\n');
  const whole = pieceOf(lines, { line: 1, endLine: lines.length });
  if (isLabel) return [text.length > MAX_WEIGHT ? { ...whole, form: 'verbatim' } : whole];
  if (whole.form === 'markdown' && weightOf(text) <= PIECE_WEIGHT) return [whole];
  return [...piecesOf(lines, scan(lines).blocks)];
}

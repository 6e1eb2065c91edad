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
/** Blocks that belong together are cut apart only past this. */
const MAX_WEIGHT = 4 * PIECE_WEIGHT;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const weightOf = (text: string): number =>
  text.length + LINE_WEIGHT * (count(text, /\n/g) + 1) + CELL_WEIGHT * count(text, /[|`*]/g);

/** Past these limits, the parser's time grows faster than its input. */
function isTooCostly(text: string): boolean {
  if (text.length < 66) return false;
  if (/^(?:[ \t]*(?:>|[-+*][ \t]|\d+[.)][ \t])){33}/m.test(text)) return true;
  if (text.length < 500) return false;
  let [signs, length] = [0, 0];
  for (const [, line] of proseLines(text.split('\n'))) {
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

/** The smallest runs of lines that are never cut. */
function segmentsOf(lines: readonly string[], block: MarkdownBlock): Piece[] {
  const { kind, line, endLine } = block;
  const whole = pieceOf(lines, { line, endLine });
  if (weightOf(whole.text) <= PIECE_WEIGHT) return [kind === 'code' ? { ...whole, form: 'markdown' } : whole];
  if (kind === 'code') return [codePiece(lines, block)];
  if (kind === 'html' || (kind === 'paragraph' && whole.form === 'verbatim'))
    return [{ ...whole, form: 'verbatim' }];
  if (kind !== 'list' && kind !== 'table' && weightOf(whole.text) <= MAX_WEIGHT) return [whole];
  const split = kind === 'list' ? itemsOf : kind === 'table' ? rowsOf : linesOf;
  return split(lines, block).map((segment) => pieceOf(lines, segment));
}

/** Joins the blocks into pieces. The first weighs about `firstWeight` at most. */
export function* piecesOf(
  lines: readonly string[],
  blocks: readonly MarkdownBlock[],
  firstWeight = PIECE_WEIGHT,
): Iterable<Piece> {
  let piece: Piece | undefined;
  let [weight, limit, disclosures] = [0, firstWeight, 0];
  const finished = (open: Piece): Piece =>
    open.form === 'markdown' ? { ...open, text: textOfLines(lines, open) } : open;
  for (const [index, block] of blocks.entries()) {
    for (const segment of segmentsOf(lines, block)) {
      const added = weightOf(segment.text);
      const followsList =
        segment.line === block.line && block.kind === 'list' && blocks[index - 1]?.kind === 'list';
      const isAttached = disclosures > 0 || followsList;
      if (
        piece?.form === 'markdown' &&
        segment.form === 'markdown' &&
        weight + added <= (isAttached ? MAX_WEIGHT : limit)
      ) {
        piece.endLine = segment.endLine;
      } else {
        if (piece) yield finished(piece);
        if (piece) [limit, disclosures] = [PIECE_WEIGHT, 0];
        [piece, weight] = [segment, 0];
      }
      weight += added;
      if (block.kind !== 'code')
        disclosures = Math.max(
          0,
          disclosures + count(segment.text, /^ *<details/gim) - count(segment.text, /<\/details>/gi),
        );
    }
  }
  if (piece) yield finished(piece);
}

/** Most fields are one piece. A label always is. */
export function piecesOfField(text: string, isLabel: boolean): Piece[] {
  const lines = text.split('\n');
  const whole = pieceOf(lines, { line: 1, endLine: lines.length });
  if (isLabel) return [text.length > MAX_WEIGHT ? { ...whole, form: 'verbatim' } : whole];
  if (whole.form === 'markdown' && weightOf(text) <= PIECE_WEIGHT) return [whole];
  return [...piecesOf(lines, scan(lines).blocks)];
}

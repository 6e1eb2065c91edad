import { headingMarker, isRule, readLines, type Line } from './line-rules.js';
import { maskFence } from './mask-fence.js';
import { maskInline } from './mask-inline.js';
import { maskRow, tableColumns } from './mask-table.js';
import { append, type Masked } from './slots.js';

/** One outermost block, list item or table row. Parsed one by one, a long field takes linear time. */
export interface Piece extends Masked {
  lines: Line[];
  /** A row of the table before it, under an empty header of its own. */
  isRow?: boolean;
}

/** The masked form of the block that begins at a line, and the index of the line after it. */
type Block = [masked: Masked, end: number, rows?: Piece[]];

const isBlank = (line: Line): boolean => !line.text.trim();
const widthOf = (indent: string): number => indent.replaceAll('\t', '    ').length;

/** What the later lines of a block begin with, to stay in the same quote and list item. */
function marginOf({ quote, indent, item }: Line): string {
  return quote + indent + item.replace(/\[.\] $/, '').replace(/\S/g, ' ');
}

function maskTable(lines: Line[], start: number, header: Line, isOutermost: boolean): Block | undefined {
  const columns = tableColumns(header, lines[start + 1]);
  if (!columns) return undefined;
  const margin = marginOf(header);
  const delimiter = `|${columns.join('|')}|\n`;
  const table = maskRow(header.text, columns.length);
  append(table, `\n${margin}${delimiter}`);
  const rows: Piece[] = [];
  let end = start + 2;
  for (let line; (line = lines[end])?.text.includes('|') && line?.quote === header.quote; end++) {
    if (line.item && header.text.startsWith('|')) break;
    const { shape, slots } = maskRow(line.item + line.text, columns.length);
    if (isOutermost)
      rows.push({
        shape: `${'| '.repeat(columns.length)}|\n${delimiter}${shape}`,
        slots,
        lines: [line],
        isRow: true,
      });
    else append(table, { shape: `${margin}${shape}\n`, slots });
  }
  append(table, header.quote);
  return [table, end, rows];
}

function beginsBlock(lines: Line[], index: number, line: Line): boolean {
  return Boolean(
    line.item ||
    isRule(line) ||
    headingMarker(line.text) ||
    tableColumns(line, lines[index + 1]) ||
    maskFence(lines, index, ''),
  );
}

function maskParagraph(lines: Line[], start: number, first: Line): Block {
  let text = first.text;
  let end = start + 1;
  for (let line; (line = lines[end]) && line.quote === first.quote; end++) {
    if (isBlank(line) || beginsBlock(lines, end, line)) break;
    text += `\n${line.indent}${line.text}`;
  }
  return [maskInline(text), end];
}

function maskBlock(lines: Line[], start: number, line: Line, isOutermost: boolean): Block {
  // A field that is only `---` or `***` is a value, such as a hidden password.
  if (isRule(line) && lines.some((other) => other !== line && !isBlank(other)))
    return [{ shape: '___', slots: [] }, start + 1];
  const heading = headingMarker(line.text);
  if (heading) {
    const { shape, slots } = maskInline(line.text.slice(heading.length));
    return [{ shape: heading + shape, slots }, start + 1];
  }
  return (
    maskFence(lines, start, marginOf(line)) ??
    maskTable(lines, start, line, isOutermost) ??
    maskParagraph(lines, start, line)
  );
}

/** Cuts a field into pieces, and sets aside all in them that is not plainly markup. */
export function maskBlocks(field: string): Piece[] {
  const lines = readLines(field);
  const pieces: Piece[] = [];
  let piece: Piece | undefined;
  for (let index = 0, line; (line = lines[index]);) {
    const first = piece?.lines[0];
    const isInside = first?.quote
      ? Boolean(line.quote)
      : Boolean(first?.item) &&
        (isBlank(line) ||
          widthOf(line.quote.replace(/>.*/, '') || line.indent) >= widthOf(first?.indent ?? '') + 2);
    if (!isInside) piece = undefined;
    if (isBlank(line)) {
      if (piece) append(piece, `${line.quote}\n`);
      index++;
      continue;
    }
    const [masked, end, rows = []] = maskBlock(lines, index, line, !isInside && !line.quote && !line.item);
    if (!piece) pieces.push((piece = { shape: '', slots: [], lines: [] }));
    append(piece, line.quote + line.indent + line.item);
    append(piece, masked);
    append(piece, '\n');
    for (const own of lines.slice(index, end - rows.length)) piece.lines.push(own);
    for (const row of rows) pieces.push(row);
    index = end;
  }
  return pieces;
}

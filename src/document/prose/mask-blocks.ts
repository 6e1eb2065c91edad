import { headingMarker, isRule, readLines, type Line } from './line-rules.js';
import { maskFence } from './mask-fence.js';
import { maskRow, tableColumns } from './mask-table.js';
import { append, setAside, type Masked } from './slots.js';

/** One outermost block, list item or table row. Parsed one by one, a long field takes linear time. */
export interface Piece extends Masked {
  lines: Line[];
  /** A row of the table before it, under an empty header of its own. */
  isRow?: boolean;
}

/** The masked form of the block that begins at a line, and the index of the line after it. */
type Block = [masked: Masked, end: number, rows?: Piece[]];

/** Where a block begins. Its later lines begin with `margin`, to stay in the same quote and list item. */
interface Start {
  lines: Line[];
  index: number;
  line: Line;
  margin: string;
}

const isBlank = (line: Line): boolean => !line.text.trim();
const widthOf = (indent: string): number => indent.replaceAll('\t', '    ').length;
const markerOf = ({ item }: Line): string => item.replace(/\[.\] $/, '');

function maskTable({ lines, index, line: header, margin }: Start, isOutermost: boolean): Block | undefined {
  const columns = tableColumns(header, lines[index + 1]);
  if (!columns) return undefined;
  const delimiter = `|${columns.join('|')}|\n`;
  const emptyHead = `${'| '.repeat(columns.length)}|\n${delimiter}`;
  const table = maskRow(header.text, columns.length);
  append(table, `\n${margin}${delimiter}`);
  const rows: Piece[] = [];
  let end = index + 2;
  for (let line; (line = lines[end]) && line.quote === header.quote; end++) {
    if (!line.text.includes('|') || (line.item && header.text.startsWith('|'))) break;
    const { shape, slots } = maskRow(line.item + line.text, columns.length);
    if (isOutermost) rows.push({ shape: emptyHead + shape, slots, lines: [line], isRow: true });
    else append(table, { shape: `${margin}${shape}\n`, slots });
  }
  append(table, margin);
  return [table, end, rows];
}

function beginsBlock(lines: Line[], index: number, line: Line): boolean {
  if (line.item || isRule(line) || headingMarker(line.text)) return true;
  return Boolean(tableColumns(line, lines[index + 1]) ?? maskFence(lines, index, ''));
}

function maskParagraph({ lines, index, line: first }: Start): Block {
  let text = first.text;
  let end = index + 1;
  for (let line; (line = lines[end]) && line.quote === first.quote; end++) {
    if (isBlank(line) || beginsBlock(lines, end, line)) break;
    text += `\n${line.indent}${line.text}`;
  }
  return [setAside(text), end];
}

function maskBlock(start: Start, isOutermost: boolean): Block {
  const { lines, index, line, margin } = start;
  // A field that is only `---` or `***` is a value, such as a hidden password.
  if (isRule(line) && (index > 0 || !lines.slice(1).every(isBlank)))
    return [{ shape: '___', slots: [] }, index + 1];
  const heading = headingMarker(line.text);
  if (heading) {
    const { shape, slots } = setAside(line.text.slice(heading.length));
    return [{ shape: heading + shape, slots }, index + 1];
  }
  return maskFence(lines, index, margin) ?? maskTable(start, isOutermost) ?? maskParagraph(start);
}

/** Whether a line belongs to the quote or list item that `first` began. */
function continues(first: Line | undefined, line: Line): boolean {
  if (first?.quote) return Boolean(line.quote);
  if (!first?.item) return false;
  const indent = line.quote ? line.quote.slice(0, line.quote.indexOf('>')) : line.indent;
  return (isBlank(line) && !line.quote) || widthOf(indent) >= widthOf(first.indent) + 2;
}

/** Cuts a field into pieces, and sets aside the text of each paragraph, heading and cell. */
export function maskBlocks(field: string): Piece[] {
  const lines = readLines(field);
  const pieces: Piece[] = [];
  let piece: Piece | undefined;
  for (let index = 0, line; (line = lines[index]);) {
    const first = piece?.lines[0];
    if (!continues(first, line)) piece = undefined;
    // Agents nest under `1. ` with two spaces, where Markdown asks for three.
    const shift = piece && first && !first.quote ? ' '.repeat(markerOf(first).length - 2) : '';
    if (isBlank(line)) {
      if (piece) append(piece, `${shift}${line.quote}\n`);
      piece?.lines.push(line);
      index++;
      continue;
    }
    const prefix = shift + line.quote + line.indent;
    const margin = prefix + markerOf(line).replace(/\S/g, ' ');
    const [masked, end, rows = []] = maskBlock(
      { lines, index, line, margin },
      !piece && !line.quote && !line.item,
    );
    if (!piece) pieces.push((piece = { shape: '', slots: [], lines: [] }));
    append(piece, { shape: `${prefix}${line.item}${masked.shape}\n`, slots: masked.slots });
    for (const own of lines.slice(index, end - rows.length)) piece.lines.push(own);
    for (const row of rows) pieces.push(row);
    index = end;
  }
  return pieces;
}

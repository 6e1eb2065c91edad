// What can be told of Markdown line by line, without parsing it.
import type { LineRange } from './plan.js';

const FENCE = /^[\s>]*(?:(?:[-+*]|\d+[.)])\s+)?(`{3,}(?!.*`)|~{3,})(.*)/;

/** A list item's indentation, and its marker with the spaces after it. */
export const ITEM = /^([ \t]*)((?:[-+*]|\d{1,9}[.)])(?:[ \t]+|$))/;

export const textOfLines = (lines: readonly string[], { line, endLine }: LineRange): string =>
  lines.slice(line - 1, endLine).join('\n');

/** The numbers and texts of the lines that are not fenced code. A fence's first line is one of them. */
export function* proseLines(
  lines: readonly string[],
  { line: first, endLine }: LineRange = { line: 1, endLine: lines.length },
): Iterable<[line: number, text: string]> {
  let open: string | undefined;
  for (let line = first; line <= endLine; line++) {
    const text = lines[line - 1] ?? '';
    const [, fence, rest] = FENCE.exec(text) ?? [];
    if (!open) {
      yield [line, text];
      open = fence;
    } else if (fence?.startsWith(open) && !rest?.trim()) open = undefined;
  }
}

/** A part of a block, with the lines that the parser must read first to see it as it stands in the whole. */
export interface Segment extends LineRange {
  leadIn?: string;
}

/** A list as its items at every depth. Each runs up to the next marker, so it does not hold its nested items. */
export function itemsOf(lines: readonly string[], list: LineRange): Segment[] {
  const items: Segment[] = [];
  const parents: { indent: number; opening: string }[] = [];
  for (const [line, text] of proseLines(lines, list)) {
    const [opening, { length: indent } = ''] = ITEM.exec(text) ?? [];
    // A marker that is indented far past its parent's text is part of that text.
    if (!opening || indent > (parents.at(-1)?.opening.length ?? 0) + 3) continue;
    while ((parents.at(-1)?.indent ?? -2) + 2 > indent) parents.pop();
    const previous = items.at(-1);
    if (previous) previous.endLine = line - 1;
    // The blank line lets a nested list start at any number.
    const leadIn = parents.map((parent) => `${parent.opening}x\n${/\d/.test(opening) ? '\n' : ''}`).join('');
    items.push({ line, endLine: list.endLine, leadIn });
    parents.push({ indent, opening });
  }
  return items[0]?.line === list.line ? items : [list];
}

/** A table as its head and its rows. */
export function rowsOf(lines: readonly string[], { line, endLine }: LineRange): Segment[] {
  const head = { line, endLine: line + 1 };
  const leadIn = `${textOfLines(lines, head)}\n`;
  const rows = Array.from({ length: endLine - line - 1 }, (_, index) => line + 2 + index);
  return [head, ...rows.map((row) => ({ line: row, endLine: row, leadIn }))];
}

import type { Amendment } from '../skeleton.js';
import { asText, type Context, type Rule, type Rules } from './rule.js';

function pipesInCode(start: number, end: number, { text, spansIn }: Context): Amendment[] {
  if (!text.slice(start, end).includes('`')) return [];
  return spansIn(start, end)
    .filter(({ type }) => type === 'inlineCode')
    .flatMap((code) => asText(code.start, code.end))
    .filter(([offset]) => text[offset] === '|' && text[offset - 1] !== '\\');
}

/** As in `a || b` and `on|off`. */
const JOINS_WORDS = /\|\||\S\|\S/;

/** The dividers that a row is better read without. Cells past the header's, which GFM drops, stay in the last. */
function spareDividers(dividers: number[], columns: number, text: string): number[] {
  const joining = dividers.slice(1).filter((at) => JOINS_WORDS.test(text.slice(at - 1, at + 2)));
  return dividers.length - joining.length === columns ? joining : dividers.slice(columns);
}

/** A line with no pipe ends the table. Where a row has the wrong number of cells, a pipe in code divides nothing. */
const table: Rule = ({ node }, context) => {
  if (node.type !== 'table') return [];
  const { text, rangeOf } = context;
  const columns = node.align?.length ?? 0;
  const amendments: Amendment[] = [];
  for (const row of node.children.slice(1)) {
    const [start, end] = rangeOf(row);
    if (!text.slice(start, end).includes('|')) return [...amendments, [start, 'end-line']];
    if (row.children.length === columns) continue;
    const dividers = row.children.map((cell) => rangeOf(cell)[0]);
    const inCode = pipesInCode(start, end, context).filter(([offset]) => dividers.includes(offset));
    amendments.push(
      ...(inCode.length > 0 ? inCode : spareDividers(dividers, columns, text).flatMap((at) => asText(at))),
    );
  }
  return amendments;
};

/** A pipe in code in a header row keeps the parser from seeing a table at all. */
const paragraph: Rule = ({ start, end }, context) => {
  const source = context.text.slice(start, end);
  const header = source.includes('|') && /^.*(?=\n[ \t>|:]*-[ \t|:-]*$)/m.exec(source);
  return header ? pipesInCode(start + header.index, start + header.index + header[0].length, context) : [];
};

export const tableRules: Rules = { table, paragraph };

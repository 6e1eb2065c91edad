import { isObject } from '../../../core/json/json-value.js';

const MAX_MEGABYTES = 8;

/** The parser's memory grows with these, since each can start a value. */
const MAX_SEPARATORS = 750_000;

/** A value takes up to 2 KB of memory on its way to the page. */
const MAX_VALUES = 200_000;

/** A file with more grammar faults than this is not a narrative, and the rest would only be noise. */
export const MAX_SYNTAX_ISSUES = 200;

/** As many as one corrections ledger can fix. */
export const MAX_VALUE_ISSUES = 10_000;

const shown = (limit: number): string => limit.toLocaleString('en');

function countIn(text: string, pattern: RegExp): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

/** The limit that a narrative is past, found without parsing it. */
export function limitPassedByText(text: string): string | undefined {
  if (Buffer.byteLength(text) > MAX_MEGABYTES * 2 ** 20)
    return `is larger than the limit of ${MAX_MEGABYTES} MB`;
  if (countIn(text, /[\n,:[{]|- (?=- )/g) > MAX_SEPARATORS)
    return `has more than the limit of ${shown(MAX_SEPARATORS)} lines, commas, colons and brackets`;
  return undefined;
}

/** A text's lines, table cells, row ids, links and marked words each become an element of the page, as a value does. */
const ELEMENT = /\n+|\||[A-Z]-\d|\]\(|(?<=\S)[*_`~](?![\w*`~])/g;

function countValues(value: unknown): number {
  if (typeof value === 'string') return Math.max(1, countIn(value, ELEMENT));
  const children = isObject(value) || Array.isArray(value) ? Object.values(value) : [];
  return children.reduce<number>((sum, child) => sum + countValues(child), 1);
}

export function limitPassedByValues(values: unknown): string | undefined {
  const count = countValues(values);
  if (count <= MAX_VALUES) return undefined;
  return `has ${shown(count)} values, counting the lines, table cells, ids, links and marked words in its texts; the limit is ${shown(MAX_VALUES)}`;
}

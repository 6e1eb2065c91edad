import type { Find } from '../remark-finds.js';
import type { Amendment } from '../skeleton.js';

export interface Context {
  /** The whole field as it was typed. A find's `start` and `end` are offsets in it. */
  text: string;
  /** Where a node inside the find begins and ends. */
  rangeOf(node: Find['node']): [start: number, end: number];
  /** What the parser finds in a stretch of the field, read as one line of spans. */
  spansIn(start: number, end: number): Find[];
}

/** Judges one find. If it is not plainly markup, says how the parser is to read that place instead. */
export type Rule = (find: Find, context: Context) => Amendment[];

export type Rules = Partial<Record<Find['type'], Rule>>;

export function asText(start: number, end = start + 1): Amendment[] {
  return Array.from({ length: end - start }, (_, index) => [start + index, 'as-text']);
}

/** The text from `offset` to the end of its line. */
export function restOfLine(text: string, offset: number): string {
  const end = text.indexOf('\n', offset);
  return text.slice(offset, end < 0 ? undefined : end);
}

/** The text before and after `offset`. Rules look only so far, so that they stay linear. */
export function around(text: string, offset: number, reach: number): [before: string, after: string] {
  return [text.slice(Math.max(0, offset - reach), offset), text.slice(offset, offset + reach)];
}

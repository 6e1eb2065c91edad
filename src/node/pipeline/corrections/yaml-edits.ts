import { isDeepStrictEqual } from 'node:util';
import { isCollection, isMap, isScalar, stringify, type ParsedNode, type YAMLMap, type YAMLSeq } from 'yaml';
import type { PathStep } from '../../../core/json/field-path.js';
import { childOf, isObject } from '../../../core/json/json-value.js';
import { lineStart, linesOf, nextLineStart } from '../narrative/lines.js';
import type { Span } from '../narrative/sections.js';
import { REMOVED, withoutRemoved } from './draft.js';

export interface Edit extends Span {
  text: string;
}

type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;

/** A map's key with its value, or a list's item. */
interface Entry {
  key: PathStep;
  keyNode?: ParsedNode;
  node: ParsedNode;
}

const isBlock = (node: ParsedNode): node is Collection => isCollection(node) && !node.flow;

/** The parser has already refused keys that are not text, and keys with no value. */
function entriesOf(node: Collection): Entry[] {
  if (!isMap(node)) return node.items.map((item, key) => ({ key, node: item }));
  return node.items.flatMap(({ key, value }) =>
    isScalar(key) && value ? { key: key.source, keyNode: key, node: value } : [],
  );
}

/** Where a value's own text ends. A block's range also takes in the comments after it. */
function endOf(node: ParsedNode): number {
  const last = isBlock(node) ? entriesOf(node).at(-1) : undefined;
  return last ? endOf(last.node) : node.range[1];
}

const columnOf = (source: string, at: number): number => at - lineStart(source, at);

/** Where an entry of a block starts: at its key, or at its dash. */
function startOf(source: string, block: Collection, { keyNode, node }: Entry): number {
  if (keyNode) return keyNode.range[0];
  const column = columnOf(source, block.range[0]);
  let line = lineStart(source, node.range[0]);
  while (
    line + column > block.range[0] &&
    !(source[line + column] === '-' && source.slice(line, line + column).trim() === '')
  )
    line = lineStart(source, line - 1);
  return line + column;
}

/** The end of an entry's last line, and of the comments that are indented under it. */
function linesEndOf(source: string, { node }: Entry, column: number): number {
  let end = nextLineStart(source, endOf(node) - 1);
  for (const line of linesOf(source, end)) {
    const indent = line.text.search(/\S/);
    if (indent >= 0 && (indent <= column || line.text[indent] !== '#')) break;
    if (indent >= 0) end = line.end;
  }
  return end;
}

/** JSON is YAML that reads the same at any indentation and before any comment. */
function replaceValue(source: string, parent: Collection, entry: Entry, value: unknown): Edit {
  const { node, keyNode } = entry;
  const wasBare = !parent.flow && isScalar(node) && node.type === 'PLAIN' && node.comment === undefined;
  const staysBare =
    wasBare && typeof value === 'string' && stringify(value, { lineWidth: 0 }) === `${value}\n`;
  const text = staysBare && /^\S(?:.*\S)?$/.test(value) ? value : JSON.stringify(withoutRemoved(value));
  const [start] = node.range;
  const end = start + source.slice(start, endOf(node)).trimEnd().length;
  if (!isBlock(node))
    return { start, end, text: start === end && source[start - 1] !== ' ' ? ` ${text}` : text };
  const indicator = keyNode ? source.indexOf(':', keyNode.range[1]) : startOf(source, parent, entry);
  return { start: indicator + 1, end, text: ` ${text}` };
}

function blockEdits(source: string, block: Collection, gone: Entry[], last: Entry, added: object): Edit[] {
  const column = columnOf(source, block.range[0]);
  const edits = gone.map((entry) => {
    const start = startOf(source, block, entry);
    const end = linesEndOf(source, entry, column);
    // In `- id: x` the line starts with the parent's dash, which stays.
    const sharesLine = source.slice(start - column, start).trim() !== '';
    return sharesLine ? { start: start - 1, end, text: '\n' } : { start: start - column, end, text: '' };
  });
  if (Object.keys(added).length === 0) return edits;
  const end = linesEndOf(source, last, column);
  const lines = stringify(withoutRemoved(added), {
    lineWidth: 0,
    defaultKeyType: 'PLAIN',
    defaultStringType: 'QUOTE_DOUBLE',
    doubleQuotedAsJSON: true,
  }).split('\n');
  const text = lines.map((line) => line && `${' '.repeat(column)}${line}\n`).join('');
  return [...edits, { start: end, end, text }];
}

/** Inside brackets, each entry that goes takes one comma with it. */
function flowEdits(entries: Entry[], gone: Set<Entry>, added: object): Edit[] {
  const starts = entries.map(({ keyNode, node }) => (keyNode ?? node).range[0]);
  const ends = entries.map(({ node }) => node.range[1]);
  const lastKept = entries.findLastIndex((entry) => !gone.has(entry));
  const edits = entries.flatMap((entry, at) =>
    at < lastKept && gone.has(entry) ? { start: starts[at] ?? 0, end: starts[at + 1] ?? 0, text: '' } : [],
  );
  const more = JSON.stringify(withoutRemoved(added)).slice(1, -1);
  return [...edits, { start: ends[lastKept] ?? 0, end: ends.at(-1) ?? 0, text: more && `, ${more}` }];
}

/**
 * The least edits that make a node of `source` read as `next` rather than `old`; nothing if the node
 * has to be replaced whole.
 */
export function editsWithin(
  source: string,
  node: ParsedNode | null,
  old: unknown,
  next: unknown,
): Edit[] | undefined {
  if (old === next || isDeepStrictEqual(old, next)) return [];
  if (!isCollection(node) || !(isMap(node) ? isObject(next) : Array.isArray(next))) return undefined;
  // In `[key: value]` the map has no braces to hold another entry.
  if (node.flow && !'[{'.includes(source.charAt(node.range[0]))) return undefined;

  const entries = entriesOf(node);
  const gone = new Set(
    entries.filter(({ key }) => [undefined, REMOVED].some((none) => childOf(next, key) === none)),
  );
  const last = entries.at(-1);
  if (!last || gone.size === entries.length) return undefined;

  const changes = entries.flatMap((entry) => {
    if (gone.has(entry)) return [];
    const value = childOf(next, entry.key);
    return (
      editsWithin(source, entry.node, childOf(old, entry.key), value) ??
      replaceValue(source, node, entry, value)
    );
  });
  const added = Array.isArray(next)
    ? next.slice(entries.length).filter((item) => item !== REMOVED)
    : Object.fromEntries(Object.entries(next as object).filter(([key]) => childOf(old, key) === undefined));
  return [
    ...changes,
    ...(node.flow ? flowEdits(entries, gone, added) : blockEdits(source, node, [...gone], last, added)),
  ];
}

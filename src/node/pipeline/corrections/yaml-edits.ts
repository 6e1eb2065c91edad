import { isDeepStrictEqual } from 'node:util';
import { childOf, isObject } from '../../../core/json/json-value.js';
import { hasText, sentenceKeyOf } from '../narrative/ambiguities.js';
import { linesOf, nextLineStart } from '../narrative/lines.js';
import type { Span } from '../narrative/sections.js';
import { writeJson, writeYaml } from '../narrative/write.js';
import { columnOf, isCollection, type YamlCollection, type YamlNode } from '../narrative/yaml-tree.js';
import { REMOVED, withoutRemoved } from './draft.js';

export interface Edit extends Span {
  text: string;
}

/** The end of an entry's last line, and of the comments that are indented under it. */
function linesEndOf(source: string, node: YamlNode, column: number): number {
  let end = nextLineStart(source, node.end - 1);
  for (const line of linesOf(source, end)) {
    const indent = line.text.search(/\S/);
    if (indent >= 0 && (indent <= column || line.text[indent] !== '#')) break;
    if (indent >= 0) end = line.end;
  }
  return end;
}

function replaceValue(source: string, parent: YamlCollection, node: YamlNode, value: unknown): Edit {
  const wasBare = !parent.isFlow && node.kind === 'plain';
  const staysBare = wasBare && typeof value === 'string' && writeYaml([value]) === `- ${value}`;
  const text = staysBare ? value : writeJson(withoutRemoved(value));
  const end = node.start + source.slice(node.start, node.end).trimEnd().length;
  // An empty value or a block has no place of its own on its key's line.
  const isOnItsLine = node.start < end && (!isCollection(node) || node.isFlow);
  return isOnItsLine ? { start: node.start, end, text } : { start: node.indicatorEnd, end, text: ` ${text}` };
}

function blockEdits(source: string, block: YamlCollection, gone: Set<YamlNode>, added: object): Edit[] {
  const last = block.items.at(-1) as YamlNode;
  const column = columnOf(source, last.entryStart);
  const edits = [...gone].map((node) => {
    const start = node.entryStart;
    const end = linesEndOf(source, node, column);
    // In `- id: x` the line starts with the parent's dash, which stays.
    const sharesLine = source.slice(start - column, start).trim() !== '';
    return sharesLine ? { start: start - 1, end, text: '\n' } : { start: start - column, end, text: '' };
  });
  if (Object.keys(added).length === 0) return edits;
  const end = linesEndOf(source, last, column);
  const lines = writeYaml(withoutRemoved(added), true).split('\n');
  return [
    ...edits,
    { start: end, end, text: lines.map((line) => `${' '.repeat(column)}${line}\n`).join('') },
  ];
}

/** Inside brackets, each entry that goes takes one comma with it. */
function flowEdits({ items }: YamlCollection, gone: Set<YamlNode>, added: object): Edit[] {
  const lastKept = items.findLastIndex((node) => !gone.has(node));
  const edits = items.flatMap((node, at) =>
    at < lastKept && gone.has(node)
      ? { start: node.entryStart, end: items[at + 1]?.entryStart ?? 0, text: '' }
      : [],
  );
  const more = writeJson(withoutRemoved(added)).slice(1, -1);
  return [
    ...edits,
    { start: items[lastKept]?.end ?? 0, end: items.at(-1)?.end ?? 0, text: more && `, ${more}` },
  ];
}

/** The reader takes such an item only in braces or with its key in quotes, which a whole new list gives it. */
function hasSentenceItem(list: unknown[]): boolean {
  const isAmongTexts = hasText(list);
  return list.some((item) => sentenceKeyOf(item, isAmongTexts) !== undefined);
}

/**
 * The least edits that make a node of `source` read as `next` rather than `old`; nothing if the node
 * has to be replaced whole.
 */
export function editsWithin(
  source: string,
  node: YamlNode | undefined,
  old: unknown,
  next: unknown,
): Edit[] | undefined {
  if (old === next || isDeepStrictEqual(old, next)) return [];
  if (!node || !isCollection(node)) return undefined;
  if (!(node.kind === 'map' ? isObject(next) : Array.isArray(next) && !hasSentenceItem(next)))
    return undefined;
  // In `[key: value]` the map has no braces to hold another entry.
  if (node.isFlow && !'[{'.includes(source.charAt(node.start))) return undefined;

  const { items } = node;
  const gone = new Set(
    items.filter(({ key }, index) =>
      [undefined, REMOVED].some((none) => childOf(next, key ?? index) === none),
    ),
  );
  if (gone.size === items.length) return undefined;

  const changes = items.flatMap((item, index) => {
    if (gone.has(item)) return [];
    const key = item.key ?? index;
    const value = childOf(next, key);
    return editsWithin(source, item, childOf(old, key), value) ?? replaceValue(source, node, item, value);
  });
  const added = Array.isArray(next)
    ? next.slice(items.length).filter((item) => item !== REMOVED)
    : Object.fromEntries(Object.entries(next as object).filter(([key]) => childOf(old, key) === undefined));
  return [
    ...changes,
    ...(node.isFlow ? flowEdits(node, gone, added) : blockEdits(source, node, gone, added)),
  ];
}

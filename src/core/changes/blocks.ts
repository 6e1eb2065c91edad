// Compares two versions of a Markdown text block by block, without parsing their inline markup.
import { ITEM, itemsOf, rowsOf, textOfLines } from '../markdown/lines.js';
import type { LineRange, MarkdownBlock } from '../markdown/plan.js';
import { scan } from '../markdown/scan.js';
import { align, merged, type Entry, type Pair } from './align.js';
import { differsByRenames, OPENING_NAME, withoutNumbers, type Renames } from './renames.js';
import { wordsOf } from './words.js';

const OPENING_WORDS = 3;
/** `**Goal:**` or `**Goal**:`, also in a nested item. */
const BOLD_LABEL = /^-*\*\*([^*]+?)(?::\*\*|\*\*:)/;

export type ChangeKind = 'same' | 'renumbered' | 'reworded' | 'added' | 'removed';

/** A top-level block, a list item without its nested items, or a table row. */
export interface ComparedBlock extends LineRange, Entry {
  kind: 'heading' | 'text' | 'item' | 'row' | 'code';
  text: string;
  /** Its text without what a reader cannot see, such as where lines wrap, and without `name`. */
  shown: string;
  /** The id or number that it starts with. */
  name?: string;
}

export interface BlockChange {
  kind: ChangeKind;
  before?: ComparedBlock;
  after?: ComparedBlock;
  /** It begins a change. A run of added blocks is one change, and so is a run of removed ones. */
  starts?: boolean;
}

export interface Version {
  lines: readonly string[];
  blocks: readonly MarkdownBlock[];
  /** A field shows its line breaks. In a file, wrapping a paragraph anew changes nothing. */
  isField?: boolean;
}

export interface TextChanges {
  previous: Version;
  /** Every block of both versions, in order. */
  changes: BlockChange[];
}

function fieldVersion(text: string): Version {
  const lines = text.split(/\r\n?|\n/);
  return { lines, blocks: scan(lines).blocks, isField: true };
}

function visibleText(kind: ComparedBlock['kind'], text: string, { isField }: Version): string {
  if (kind === 'code') return text;
  if (kind === 'row')
    return text
      .replace(/\n.*/, '')
      .split('|')
      .map((cell) => cell.trim())
      .join('|');
  const width = kind === 'item' ? (ITEM.exec(text)?.[0].length ?? 0) : 0;
  const own = width ? text.slice(width).replace(new RegExp(`^ {1,${width}}`, 'gm'), '') : text;
  return (
    isField || /```|~~~/.test(own)
      ? own
      : own
          .split(/\n(?=\S)/)
          .map((line) => line.trimEnd())
          .join(' ')
  ).trimEnd();
}

function comparedBlock(
  kind: ComparedBlock['kind'],
  version: Version,
  range: LineRange,
  depth = 0,
): ComparedBlock {
  const text = textOfLines(version.lines, range);
  const visible = '-'.repeat(depth) + visibleText(kind, text, version);
  const [opening = '', markers = '', name] = (kind !== 'code' && OPENING_NAME.exec(visible)) || [];
  const shown = markers + visible.slice(opening.length);
  return { kind, line: range.line, endLine: range.endLine, text, shown, name, key: withoutNumbers(shown) };
}

function comparedBlocks(version: Version): ComparedBlock[] {
  const { lines, blocks } = version;
  return blocks.flatMap((block) => {
    const { kind } = block;
    if (kind === 'table') return rowsOf(lines, block).map((row) => comparedBlock('row', version, row));
    if (kind === 'list')
      return itemsOf(lines, block).map((item) =>
        comparedBlock('item', version, item, item.leadIn?.match(/x/g)?.length),
      );
    return comparedBlock(kind === 'heading' || kind === 'code' ? kind : 'text', version, block);
  });
}

/**
 * Pairs blocks that stand in one place and share few words: by the id or label that they start with, or else by their
 * first words. One block in the place of one other is that block, however little of it is left.
 */
function pairByOpening(olds: ComparedBlock[], news: ComparedBlock[]): Pair[] {
  if (olds.length === 1 && news.length === 1) return olds[0]?.kind === news[0]?.kind ? [[0, 0]] : [];
  const openingOf = ({ kind, name, shown }: ComparedBlock): Entry => ({
    kind,
    key:
      name ??
      BOLD_LABEL.exec(shown)?.[1] ??
      wordsOf(shown.slice(0, 100).replace(/^-*\[[ x]\]/i, ''))
        .slice(0, OPENING_WORDS)
        .join(' '),
  });
  return align(olds.map(openingOf), news.map(openingOf), 1);
}

/** Pairs the blocks. The pairs all count as reworded until `classify` has seen them. */
export function matchBlocks(previous: Version, current: Version): TextChanges {
  const [olds, news] = [comparedBlocks(previous), comparedBlocks(current)];
  const pairs: Pair[] = [];
  let [oldFrom, from] = [0, 0];
  // Content decides first, so that a renumbered row is not taken for the one that now has its id.
  for (const [oldTo, to] of [...align(olds, news), [olds.length, news.length] as Pair]) {
    if (oldTo > oldFrom && to > from)
      for (const [old, index] of pairByOpening(olds.slice(oldFrom, oldTo), news.slice(from, to)))
        pairs.push([oldFrom + old, from + index]);
    if (oldTo < olds.length) pairs.push([oldTo, to]);
    [oldFrom, from] = [oldTo + 1, to + 1];
  }
  const changes = merged(olds, news, pairs).map((pair): BlockChange => ({
    ...pair,
    kind: pair.before ? (pair.after ? 'reworded' : 'removed') : 'added',
  }));
  return { previous, changes };
}

/**
 * The pairs whose number moved on to a neighbour, or came from one. That tells `Task 3` becoming `Task 4` from
 * `Python 3.11` becoming `Python 3.12`.
 */
function shiftedPairs(changes: readonly BlockChange[]): Set<BlockChange> {
  const namesOf = (side: 'before' | 'after'): Set<string> =>
    new Set(changes.flatMap(({ [side]: block }) => (block?.name ? `${block.kind} ${block.name}` : [])));
  const [olds, news] = [namesOf('before'), namesOf('after')];
  const firstNumber = (name: string): string => name.replace(/\.\d.*/, '');
  const moved = changes.filter(
    ({ before, after }) => before?.name && after?.name && before.name !== after.name,
  );
  const shifted = moved.filter(
    ({ before, after }) =>
      news.has(`${after?.kind} ${before?.name}`) || olds.has(`${before?.kind} ${after?.name}`),
  );
  // When section 3 becomes 4, its 3.1 becomes 4.1.
  const steps = new Set(shifted.map(({ before, after }) => `${before?.name} ${after?.name}`));
  const follows = ({ before, after }: BlockChange): boolean =>
    steps.has(`${firstNumber(before?.name ?? '')} ${firstNumber(after?.name ?? '')}`);
  return new Set([...shifted, ...moved.filter(follows)]);
}

export function renamesIn(changes: readonly BlockChange[]): [string, string][] {
  return [...shiftedPairs(changes)].map(({ before, after }) => [before?.name ?? '', after?.name ?? '']);
}

/** Tells the pairs that are the same, or only renumbered, from those that were reworded. */
export function classify({ changes }: TextChanges, renames: Renames): void {
  const shifted = shiftedPairs(changes);
  for (const change of changes) {
    const { before, after } = change;
    if (!before || !after) continue;
    const keepsName = before.name === after.name;
    if (!keepsName && !shifted.has(change) && !(after.name && renames.get(before.name ?? '') === after.name))
      continue;
    if (before.shown === after.shown) change.kind = keepsName ? 'same' : 'renumbered';
    else if (differsByRenames(before.shown, after.shown, renames)) change.kind = 'renumbered';
  }
  for (const [index, change] of changes.entries()) {
    const { kind } = change;
    change.starts =
      kind === 'reworded' || (!(change.before && change.after) && changes[index - 1]?.kind !== kind);
  }
}

/** Compares two versions of a field. `renames` are those of the record around it. */
export function compareTexts(before: string, after: string, renames: Renames = new Map()): TextChanges {
  const compared = matchBlocks(fieldVersion(before), fieldVersion(after));
  const own = renamesIn(compared.changes);
  classify(compared, own.length > 0 ? new Map([...renames, ...own]) : renames);
  return compared;
}

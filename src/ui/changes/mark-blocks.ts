// Marks the changes of a Markdown text in its rendered pieces. The earlier text is parsed only where it differs.
import type { Element, Parents, Root } from 'hast';
import { align, merged, type Entry } from '../../core/changes/align.js';
import type { BlockChange, ComparedBlock, TextChanges, Version } from '../../core/changes/blocks.js';
import { piecesOf, piecesOfField, type Piece } from '../../core/markdown/pieces.js';
import type { LineRange } from '../../core/markdown/plan.js';
import { textIn } from '../markdown/elements.js';
import { element } from '../markdown/nodes.js';
import { referencesOf } from '../markdown/references.js';
import { treeOf } from '../markdown/render-piece.js';
import type { Step, TextScope } from '../markdown/scope.js';
import { markText, struckOut } from './mark-text.js';
import { copyOfRange, indexTree, type Found, type TreeIndex } from './tree-ranges.js';

/** A run of removed blocks, and the blocks of the new text around its place. */
export interface RemovedRun extends LineRange {
  previous?: ComparedBlock;
  next?: ComparedBlock;
}

export function removedRuns(changes: readonly BlockChange[]): RemovedRun[] {
  const runs: RemovedRun[] = [];
  let previous: ComparedBlock | undefined;
  for (const { before, after, starts } of changes) {
    const run = runs.at(-1);
    if (after && run) run.next ??= after;
    if (after) previous = after;
    else if (before && run && !starts) run.endLine = before.endLine;
    else if (before) runs.push({ line: before.line, endLine: before.endLine, previous });
  }
  return runs;
}

/** Gives the rendered pieces of the earlier text that a range touches. A page asks in order, so only the last are kept. */
function earlierText(
  { lines, blocks }: Version,
  scope: TextScope,
): (range: LineRange) => Iterable<{ tree: Root; index: TreeIndex }> {
  let pieces: Piece[] | undefined;
  let own: TextScope | undefined;
  const parsed = new Map<Piece, { tree: Root; index: TreeIndex }>();
  return function* (range) {
    for (const piece of (pieces ??= [...piecesOf(lines, blocks)])) {
      if (piece.endLine < range.line || piece.line > range.endLine) continue;
      let found = parsed.get(piece);
      if (!found) {
        const tree = treeOf(piece, (own ??= { ...scope, references: referencesOf(lines.join('\n')) }));
        if (parsed.size > 2) parsed.clear();
        parsed.set(piece, (found = { tree, index: indexTree(tree) }));
      }
      yield found;
    }
  };
}

function markTexts(olds: Element[], news: Element[]): void {
  const entryOf = (node: Element): Entry => ({
    kind: node.tagName === 'pre' ? 'code' : 'text',
    key: textIn(node),
  });
  const [before, after] = [olds.map(entryOf), news.map(entryOf)];
  const isSameShape =
    before.length === after.length && before.every(({ kind }, index) => kind === after[index]?.kind);
  const pairs = isSameShape
    ? news.map((_, index): [number, number] => [index, index])
    : align(before, after, 0.2);
  const gone: [Element | undefined, Element][] = [];
  let last: Element | undefined;
  for (const pair of merged(olds, news, pairs)) {
    if (pair.after) markText((last = pair.after), pair.before);
    else if (pair.before) gone.push([last, pair.before]);
  }
  for (const [host, old] of gone) {
    const struck = struckOut(textIn(old));
    struck.properties.className = ['apart'];
    if (host) host.children.push(struck);
    else news[0]?.children.unshift(struck);
  }
}

export function markRemoved(nodes: Element[], starts = true): Element[] {
  for (const { properties } of nodes) Object.assign(properties, { dataChange: 'removed', dataChrome: '' });
  if (starts && nodes[0]) nodes[0].properties.dataStop = '';
  return nodes;
}

/** The items or rows of a copied list or table, if `beside` is one of the same kind that they can join. */
function rowsFor(copy: Element | undefined, beside: Found | undefined): Element[] {
  const holder = beside?.parents.at(-1) as Element | undefined;
  const elements = (parent?: Element): Element[] =>
    parent?.children.filter((node) => node.type === 'element') ?? [];
  const own = copy?.tagName === 'table' ? elements(copy)[0] : copy;
  return own && /^(?:[uo]l|tbody)$/.test(own.tagName) && own.tagName === holder?.tagName ? elements(own) : [];
}

function insert(nodes: Element[], { node, parents }: Found, side: 0 | 1, level = parents.length - 1): void {
  const siblings = parents[level]?.children as Parents[];
  siblings.splice(siblings.indexOf(parents[level + 1] ?? node) + side, 0, ...nodes);
}

const depthOf = (found?: Found): number => found?.parents.length ?? 0;

/** Removed items and rows go back into their list or table, and other blocks between those around them. */
function placeRemoved(copies: Element[], tree: Root, previous?: Found, next?: Found): void {
  const rows = [rowsFor(copies[0], previous), rowsFor(copies.at(-1), next)] as const;
  const joinsNext =
    rows[1].length > 0 && (copies.length > 1 || rows[0].length === 0 || depthOf(next) > depthOf(previous));
  const last = joinsNext && copies.pop() ? rows[1] : [];
  const first = rows[0].length > 0 && copies.shift() ? rows[0] : [];
  const between = copies.length > 0 ? [element('div', {}, copies)] : [];
  markRemoved([...first, ...between, ...last]);
  const level = ({ parents }: Found): number =>
    parents.findLastIndex((parent) => parent.type === 'root' || parent.tagName === 'details');
  if (previous) insert(first, previous, 1);
  if (next) insert(last, next, 0);
  if (previous) insert(between, previous, 1, level(previous));
  else if (next) insert(between, next, 0, level(next));
  else tree.children.push(...between);
}

/** `runs` are the removed blocks to show in the pieces, if not all are. */
export function changesStep(
  { previous, changes }: TextChanges,
  scope: TextScope,
  runs = removedRuns(changes),
): Step {
  const earlier = earlierText(previous, scope);
  const changed = changes.filter(({ kind, after }) => after && kind !== 'same');
  return (tree, piece) => {
    const holds = (block?: LineRange): boolean =>
      Boolean(block && block.line >= piece.line && block.line <= piece.endLine);
    // The title is shown apart from the body, so what followed it goes with the next block.
    const ownerOf = ({ previous, next }: RemovedRun): LineRange =>
      previous?.kind === 'heading' && next ? next : (previous ?? next ?? piece);
    const [here, gone] = [
      changed.filter(({ after }) => holds(after)),
      runs.filter((run) => holds(ownerOf(run))),
    ];
    if (here.length + gone.length === 0) return;
    const index = indexTree(tree);

    for (const { kind, before, after, starts } of here) {
      if (!after) continue;
      let [blocks, texts] = [index.blocksIn(after).map(({ node }) => node), index.textsIn(after)];
      let olds = before ? [...earlier(before)].flatMap((old) => old.index.textsIn(before)) : [];
      if (blocks.length + texts.length === 0) {
        // It has no element of its own, as a link's definition has none, so its source is shown.
        const sourceOf = ({ text }: ComparedBlock): Element =>
          element('p', {}, [{ type: 'text', value: text }]);
        blocks = texts = [sourceOf(after)];
        olds = before ? [sourceOf(before)] : [];
        const at = tree.children.findIndex(({ position }) => (position?.start.line ?? 0) > after.line);
        tree.children.splice(
          at < 0 ? tree.children.length : at,
          0,
          element('div', { dataChrome: '' }, blocks),
        );
      }
      if (before && after.endLine <= piece.endLine) markTexts(olds, texts);
      for (const [at, { properties }] of (blocks.length > 0 ? blocks : texts).entries())
        Object.assign(properties, { dataChange: kind, dataStop: starts && at === 0 ? '' : undefined });
    }
    for (const run of gone) {
      const copies = [...earlier(run)].flatMap((old) => copyOfRange(old.tree, run));
      const source = element('p', {}, [
        { type: 'text', value: previous.lines.slice(run.line - 1, run.endLine).join('\n') },
      ]);
      const [above, below] = [
        run.previous && index.blocksIn(run.previous).at(-1),
        run.next && index.blocksIn(run.next)[0],
      ];
      placeRemoved(copies.length > 0 ? copies : [source], tree, above, below);
    }
  };
}

/** For a label, which has only paragraphs. */
export function labelChangesStep(before: string, scope: TextScope): Step {
  const paragraphs = (tree: Root): Element[] => tree.children.filter((node) => node.type === 'element');
  return (tree) => {
    const [piece] = piecesOfField(before, true);
    markTexts(piece ? paragraphs(treeOf(piece, scope)) : [], paragraphs(tree));
  };
}

// The rules for lists: what is one, how it nests, and which marker each item shows.
import type { List, ListItem, Paragraph, RootContent } from 'mdast';
import { endOf, mark, setProperties, startOf, tagged, textNode } from './nodes.js';

const markerOf = (item: ListItem | undefined, source: string): string =>
  /^(?:\d+[.)]|[-+*])/.exec(source.slice(startOf(item), startOf(item) + 10))?.[0] ?? '';

/** `2026. 5. 17.` is a date, and a marker with nothing after it is a value. */
export function isList({ children, ordered }: List): boolean {
  return children.some(({ children: [first], position }) => {
    const isDate =
      ordered &&
      first?.type === 'list' &&
      first.ordered &&
      first.position?.start.line === position?.start.line;
    return first && !isDate;
  });
}

const columnOf = (node?: ListItem): number => node?.position?.start.column ?? 1;

function extendTo(node: List | ListItem, last: List): void {
  if (node.position && last.position) node.position = { ...node.position, end: last.position.end };
}

/** Agents nest under `1. ` with two spaces, which Markdown reads as three lists in a row. */
export function withNestedLists(blocks: RootContent[], source: string): RootContent[] {
  const result: RootContent[] = [];
  for (const node of blocks) {
    const previous = result.at(-1);
    const item = previous?.type === 'list' ? previous.children.at(-1) : undefined;
    if (node.type !== 'list' || previous?.type !== 'list' || !item) result.push(node);
    else if (columnOf(node.children[0]) >= columnOf(item) + 2) {
      item.children.push(node);
      extendTo(item, node);
      extendTo(previous, node);
    } else if (node.ordered && previous.ordered) {
      previous.children.push(...node.children);
      extendTo(previous, node);
    } else {
      // `- old` over `+ new` may be a diff.
      const isAdjacent = !/\n\s*\n/.test(source.slice(endOf(previous), startOf(node)));
      const markers = [previous, node].map((list) => markerOf(list.children[0], source));
      if (isAdjacent && markers.includes('+'))
        for (const list of [previous, node]) setProperties(list, { className: ['signed'] });
      result.push(node);
    }
  }
  return result;
}

/** Kiro writes an optional task as `- [ ]* Test`. */
function readOptionalTask(item: ListItem, { children }: Paragraph): void {
  const [first, second] = children;
  if (first?.type !== 'text') return;
  const isEscaped = second?.type === 'escape' && second.value === '*';
  const box = (isEscaped ? /^\[([ x])\]$/i : /^\[([ x])\]\*(?= )/i).exec(first.value);
  if (!box) return;
  item.checked = box[1] !== ' ';
  children.splice(0, 1, ...(isEscaped ? [] : [mark('*'), textNode(first.value.slice(4))]));
}

/** Items show the numbers that were written. A marker that a browser cannot draw, such as `+` or `007.`, is text. */
export function markItems(list: List, source: string): void {
  const isSigned = list.data?.hProperties?.className?.includes('signed');
  for (const item of list.children) {
    const marker = markerOf(item, source);
    const [first] = item.children;
    if (list.ordered) setProperties(item, { value: String(parseInt(marker)) });
    if (first?.type !== 'paragraph') continue;
    readOptionalTask(item, first);
    if (typeof item.checked === 'boolean' || !(isSigned || /^(?:\+|0\d)/.test(marker))) continue;
    first.children.unshift(tagged('span', [textNode(`${marker} `)], { className: ['item-marker'] }));
    setProperties(item, { className: ['own-marker'] });
  }
}

// Finds the parts of a rendered tree by the lines of the text that they came from.
import type { Element, ElementContent, Parents } from 'hast';
import type { LineRange } from '../../core/markdown/plan.js';
import { element } from '../markdown/nodes.js';

const BLOCK = /^(?:p|h\d|pre|hr|[uo]l|li|blockquote|div|details|summary|table|thead|tbody|t[rdh])$/;
const HOLDS_TEXT = /^(?:p|h\d|pre|summary|t[dh])$/;
/** These only group the blocks that are compared. */
const GROUP = /^(?:[uo]l|table|thead|tbody|details)$/;

const isBlock = (node: ElementContent): node is Element =>
  node.type === 'element' && BLOCK.test(node.tagName);
const lineOf = (node: Element): number => node.position?.start.line ?? 0;

/** An element, and the elements around it from the root inwards. */
export interface Found {
  node: Element;
  parents: Parents[];
}

/** A tight list item holds its text bare. Each run of it gets an element, so that all text is compared alike. */
function wrapBareText(parent: Element): void {
  const children: ElementContent[] = [];
  let run: Element | undefined;
  let line = lineOf(parent);
  for (const node of parent.children) {
    if (isBlock(node)) {
      [run, line] = [undefined, (node.position?.end.line ?? line) + 1];
      children.push(node);
    } else if (run) run.children.push(node);
    else if (node.type === 'text' && !node.value.trim()) children.push(node);
    else {
      const point = { line, column: 1 };
      children.push((run = { ...element('span', {}, [node]), position: { start: point, end: point } }));
    }
  }
  parent.children = children;
}

export interface TreeIndex {
  /** The outermost blocks that start in the range. */
  blocksIn: (range: LineRange) => Found[];
  /** The elements in the range that hold text or code, and no blocks. */
  textsIn: (range: LineRange) => Element[];
}

export function indexTree(root: Parents): TreeIndex {
  const [blocks, texts] = [new Map<number, Found[]>(), new Map<number, Element[]>()];
  const add = <T>(to: Map<number, T[]>, line: number, value: T): unknown =>
    to.get(line)?.push(value) ?? to.set(line, [value]);
  (function walk(parent: Parents, around: Parents[]): void {
    if (parent.type === 'element' && parent.tagName === 'li') wrapBareText(parent);
    const parents = [...around, parent];
    for (const node of parent.children) {
      if (node.type !== 'element' || 'dataChrome' in node.properties) continue;
      const isText = HOLDS_TEXT.test(node.tagName) || node.tagName === 'span';
      // A cell that its row lacks has no position of its own.
      if (isText) add(texts, lineOf(node) || lineOf(parent as Element), node);
      if (isBlock(node) && !GROUP.test(node.tagName) && !('dataContinued' in node.properties))
        add(blocks, lineOf(node), { node, parents });
      if (!isText && isBlock(node)) walk(node, parents);
    }
  })(root, []);

  const within = <T>(from: Map<number, T[]>, { line, endLine }: LineRange): T[] =>
    Array.from({ length: endLine - line + 1 }, (_, offset) => from.get(line + offset) ?? []).flat();
  return {
    textsIn: (range) => within(texts, range),
    blocksIn(range) {
      const found = within(blocks, range);
      const nodes = new Set<Parents>(found.map(({ node }) => node));
      return found.filter(({ parents }) => !parents.some((parent) => nodes.has(parent)));
    },
  };
}

/** A copy of the blocks that start in the range, in the lists and tables that hold them, without ids or positions. */
export function copyOfRange(parent: Parents, range: LineRange): Element[] {
  const bare = (node: Element, children: ElementContent[]): Element => ({
    ...node,
    position: undefined,
    properties: { ...node.properties, id: undefined },
    children,
  });
  function whole(node: ElementContent): ElementContent[] {
    if (node.type !== 'element') return [{ ...node }];
    return isBlock(node) && lineOf(node) > range.endLine ? [] : [bare(node, node.children.flatMap(whole))];
  }
  return parent.children.flatMap((node): Element[] => {
    if (node.type !== 'element' || !isBlock(node) || 'dataChrome' in node.properties) return [];
    if (lineOf(node) > range.endLine || (node.position?.end.line ?? Infinity) < range.line) return [];
    if (lineOf(node) >= range.line && !('dataContinued' in node.properties)) return whole(node) as Element[];
    const inside = copyOfRange(node, range);
    // Rows need their table and items their list. What comes from deeper in an item has its own list already.
    const own = inside.filter(({ tagName }) => /^(?:li|tr|thead|tbody)$/.test(tagName));
    return [...inside.filter((block) => !own.includes(block)), ...(own.length > 0 ? [bare(node, own)] : [])];
  });
}

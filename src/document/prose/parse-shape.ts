import type { Nodes, Root } from 'mdast';
import type { Extension } from 'micromark-util-types';
import { Children, isValidElement, type ReactNode } from 'react';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import type { Plugin } from 'unified';
import { SLOT } from './slots.js';

/** An element that react-markdown made of a shape. Its text still holds the slots. */
export interface ShapeElement {
  tag: string;
  children: ShapeNode[];
  /** A list item's written number. */
  value?: string;
  align?: string;
  checked?: boolean;
}

/** Text is kept as the parts between its slots. */
export type ShapeNode = ShapeElement | string[];

/** Past these sizes the parser's time grows faster than its input. */
const MAX_LENGTH = 20_000;
const MAX_LINES = 1000;
const MAX_LINE = 4000;
const MAX_REMEMBERED = 5000;

/** Indentation is never code, and numbered items keep the numbers that were written. */
const remarkAsTyped: Plugin<[], Root> = function () {
  ((this.data() as { micromarkExtensions?: Extension[] }).micromarkExtensions ??= []).push({
    disable: { null: ['codeIndented'] },
  });
  function number(node: Nodes, source: string): void {
    const value =
      node.type === 'listItem' ? parseInt(source.slice(node.position?.start.offset).slice(0, 80)) : NaN;
    if (value >= 0) node.data = { hProperties: { value: String(value) } };
    if ('children' in node) for (const child of node.children) number(child, source);
  }
  return (tree, file) => number(tree, String(file));
};

interface ElementProps {
  children?: ReactNode;
  value?: string;
  checked?: boolean;
  style?: { textAlign?: string };
}

function toNodes(children: ReactNode): ShapeNode[] {
  return Children.toArray(children).flatMap((child): ShapeNode[] => {
    if (!isValidElement<ElementProps>(child)) return child === '\n' ? [] : [String(child).split(SLOT)];
    const { children, value, checked, style } = child.props;
    if (typeof child.type !== 'string') return toNodes(children);
    return [{ tag: child.type, children: toNodes(children), value, checked, align: style?.textAlign }];
  });
}

function countSlots(nodes: ShapeNode[]): number {
  let count = 0;
  for (const node of nodes)
    count += Array.isArray(node) ? node.length - 1 : countSlots(node.children) + Number(node.tag === 'a');
  return count;
}

/** Nothing, unless every slot comes back: text is never lost to the parser. */
function parse(shape: string, slots: number): ShapeNode[] | undefined {
  const lines = shape.split('\n');
  if (shape.length > MAX_LENGTH || lines.length > MAX_LINES || lines.some(({ length }) => length > MAX_LINE))
    return undefined;
  const remarkPlugins = /\||~~(?!~)|\[[ xX]\]/.test(shape) ? [remarkGfm, remarkAsTyped] : [remarkAsTyped];
  // Called, not rendered, so that its elements can serve every field of this shape.
  const nodes = toNodes(Markdown({ children: shape, remarkPlugins }));
  return countSlots(nodes) === slots ? nodes : undefined;
}

const remembered = new Map<string, ShapeNode[] | undefined>();

/** A report has thousands of fields but few shapes, so each is parsed once. */
export function parseShape(shape: string, slots: number): ShapeNode[] | undefined {
  if (!remembered.has(shape)) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    remembered.set(shape, parse(shape, slots));
  }
  return remembered.get(shape);
}

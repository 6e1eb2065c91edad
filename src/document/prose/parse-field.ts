import { maskBlocks, type Piece } from './mask-blocks.js';
import { maskSpans } from './mask-inline.js';
import { parseShape, type ShapeElement, type ShapeNode } from './parse-shape.js';
import { SLOT } from './slots.js';

/** A field's elements, and the text that belongs in their slots. */
export interface ParsedField {
  nodes: ShapeNode[];
  slots: string[];
}

const ONE_SLOT: ShapeNode[] = [['', '']];

/** The tag of a block that is shown exactly as typed. */
export const VERBATIM = 'verbatim';

function elementOf(node: ShapeNode | undefined, tag?: string): ShapeElement | undefined {
  return node && !Array.isArray(node) && (!tag || node.tag === tag) ? node : undefined;
}

function withoutParagraph(nodes: ShapeNode[]): ShapeNode[] {
  return (nodes.length === 1 && elementOf(nodes[0], 'p')?.children) || nodes;
}

/** Puts list items and table rows back together. Parsed shapes are shared, so what grows is a copy. */
function join(nodes: ShapeNode[], node: ShapeNode, { isRow }: Piece): void {
  const element = elementOf(node);
  const last = elementOf(nodes.at(-1), element?.tag);
  if (element?.tag === 'ul' || element?.tag === 'ol') {
    if (last) last.children.push(...element.children);
    else nodes.push({ ...element, children: [...element.children] });
  } else if (element?.tag === 'table' && isRow && last) {
    const body = elementOf(last.children[1]) ?? (last.children[1] = { tag: 'tbody', children: [] });
    body.children.push(...(elementOf(element.children[1])?.children ?? []));
  } else {
    nodes.push(element?.tag === 'table' ? { ...element, children: [...element.children] } : node);
  }
}

/** The slots of blocks hold text whose spans are still to be parsed. */
export function parseBlocks(text: string): ParsedField {
  const field: ParsedField = { nodes: [], slots: [] };
  for (const piece of maskBlocks(text)) {
    const nodes = parseShape(piece.shape.trimEnd(), piece.slots.length);
    if (nodes) {
      for (const node of nodes) join(field.nodes, node, piece);
      field.slots.push(...piece.slots);
    } else {
      field.nodes.push({ tag: VERBATIM, children: ONE_SLOT });
      field.slots.push(piece.lines.map(({ source }) => source).join('\n'));
    }
  }
  return { ...field, nodes: withoutParagraph(field.nodes) };
}

export function parseSpans(text: string): ParsedField {
  const field: ParsedField = { nodes: [], slots: [] };
  for (const { shape, slots } of maskSpans(text)) {
    const nodes = shape === SLOT ? ONE_SLOT : parseShape(shape, slots.length);
    if (!nodes) return { nodes: ONE_SLOT, slots: [text] };
    field.nodes.push(...withoutParagraph(nodes));
    field.slots.push(...slots);
  }
  return field;
}

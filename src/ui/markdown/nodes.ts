// What this folder adds to the trees of remark and rehype, and small functions for making their nodes.
import type { Element, ElementContent, Parents, Properties } from 'hast';
import type { Literal, Nodes, Parent, Text } from 'mdast';
import type { Extension as TreeExtension } from 'mdast-util-from-markdown';
import type { Extension } from 'micromark-util-types';
import type { ReactNode } from 'react';

declare module 'unified' {
  interface Data {
    micromarkExtensions?: Extension[];
    fromMarkdownExtensions?: (TreeExtension | TreeExtension[])[];
  }
}

/** A backslash and the character after it, which is the `value`. */
export interface Escape extends Literal {
  type: 'escape';
}

/** Becomes the element that its `data.hName` names. */
export interface Tagged extends Parent {
  type: 'tagged';
}

declare module 'mdast' {
  interface RootContentMap {
    escape: Escape;
    tagged: Tagged;
  }
  interface PhrasingContentMap {
    escape: Escape;
    tagged: Tagged;
  }
  interface BlockContentMap {
    tagged: Tagged;
  }
  interface ParagraphData {
    /** Of its first line. */
    indent?: string;
    /** Its line breaks are kept in a file too. */
    keepsLines?: boolean;
  }
}

declare module 'hast' {
  interface ElementData {
    /** Of a `pre`: the two parts of the fence's first line. */
    fence?: { language?: string; meta?: string };
    /** Of a `slot`: what is shown in its place. */
    content?: ReactNode;
  }
}

export const textNode = (value: string): Text => ({ type: 'text', value });

export function tagged(hName: string, children: Tagged['children'], hProperties: Properties = {}): Tagged {
  return { type: 'tagged', children, data: { hName, hProperties } };
}

/** A character that Markdown reads as markup, but that may be meant: shown, and faint. */
export const mark = (value: string): Tagged => tagged('span', [textNode(value)], { className: ['markup'] });

export function setProperties(node: Nodes, properties: Properties): void {
  node.data = { ...node.data, hProperties: { ...node.data?.hProperties, ...properties } };
}

export const startOf = (node?: Nodes): number => node?.position?.start.offset ?? 0;
export const endOf = (node?: Nodes): number => node?.position?.end.offset ?? 0;

export function element(tagName: string, properties: Properties, children: ElementContent[] = []): Element {
  return { type: 'element', tagName, properties, children };
}

/** A place in the tree for something that React renders. */
export const slot = (content: ReactNode): Element => ({ ...element('slot', {}), data: { content } });

/** Calls `visitor` for each element, outside in, unless it returns false for one around it. `visit` takes many times as long. */
export function eachElement(
  parent: Parents,
  visitor: (node: Element, index: number, parent: Parents) => unknown,
): void {
  parent.children.forEach((node, index) => {
    if (node.type === 'element' && visitor(node, index, parent) !== false) eachElement(node, visitor);
  });
}

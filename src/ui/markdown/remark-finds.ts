import type { Nodes, Root } from 'mdast';
import type { Extension } from 'mdast-util-from-markdown';
import type { Plugin } from 'unified';
import { visit } from 'unist-util-visit';

/** The constructs that rules judge but that no node of their own shows. */
const TOKENS = [
  'characterEscape',
  'characterReference',
  'resource',
  'autolink',
  'blockQuotePrefix',
  'linePrefix',
] as const;

/** A construct that the parser found, and where. */
export interface Find {
  type: Nodes['type'] | (typeof TOKENS)[number];
  start: number;
  end: number;
  /** The node itself, or the one that a token lies in. */
  node: Nodes;
  /** The types of the nodes around a token. */
  inside: string[];
}

/** Lists what the parser finds in `finds`. */
export const remarkFinds: Plugin<[{ finds: Find[] }], Root> = function ({ finds }) {
  const tokens: Extension = {
    beforeEnter(token) {
      const type = TOKENS.find((name) => name === token.type);
      const node = type && this.stack.findLast((open) => open.type !== 'fragment');
      if (!node) return;
      const inside = this.stack.map((open) => open.type);
      finds.push({ type, start: token.start.offset, end: token.end.offset, node, inside });
    },
  };
  (this.data().fromMarkdownExtensions ??= []).push(tokens);
  return (tree) =>
    visit(tree, (node) => {
      const { start, end } = node.position ?? {};
      finds.push({ type: node.type, start: start?.offset ?? 0, end: end?.offset ?? 0, node, inside: [] });
    });
};

import type { Root } from 'mdast';
import type { Plugin } from 'unified';
import { visit } from 'unist-util-visit';

/** Hands on what HTML would leave out: an item's number, a fence's whole first line and a link's title. */
export const remarkAsWritten: Plugin<[], Root> = () => (tree, file) => {
  visit(tree, (node, index, parent) => {
    const source = (): string => String(file).slice(node.position?.start.offset, node.position?.end.offset);
    if (node.type === 'listItem') {
      node.data = { hProperties: { value: /^\d+/.exec(source())?.[0] } };
    } else if (node.type === 'code') {
      node.data = { hProperties: { title: /^(?:`+|~+)[ \t]*(.*)/.exec(source())?.[1]?.trim() } };
    } else if (node.type === 'link') {
      const href = /^www\./i.test(source()) ? `https://${source()}` : node.url;
      node.data = { hProperties: { href } };
      if (node.title)
        parent?.children.splice((index ?? 0) + 1, 0, { type: 'text', value: ` "${node.title}"` });
    }
  });
};

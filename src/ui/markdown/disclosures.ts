// `<details>` and `<summary>`. The parser gives their tags one by one, inside paragraphs.
import type { Html, PhrasingContent, RootContent } from 'mdast';
import { tagged, textNode } from './nodes.js';

const tagOf = (node?: RootContent): string | undefined =>
  node?.type === 'html'
    ? /^<(\/?(?:details|summary))(?: open)?>$/.exec(node.value.toLowerCase())?.[1]
    : undefined;

/** A paragraph that starts or ends with one of the tags, as those tags and the paragraphs between them. */
function splitAtTags(node: RootContent): RootContent[] {
  if (node.type !== 'paragraph') return [node];
  const last = tagOf(node.children.at(-1));
  if (!tagOf(node.children[0]) && !last?.startsWith('/')) return [node];
  const parts: RootContent[] = [];
  let run: PhrasingContent[] = [];
  for (const child of [...node.children, undefined]) {
    if (child && !tagOf(child)) {
      run.push(child);
      continue;
    }
    if (run.some((part) => part.type !== 'text' || part.value.trim())) parts.push({ ...node, children: run });
    if (child) parts.push(child);
    run = [];
  }
  return parts;
}

function disclosure(opening: Html, inside: RootContent[], closing: Html): RootContent {
  const [first, words, last] = inside;
  if (tagOf(first) === 'summary' && words?.type === 'paragraph' && tagOf(last) === '/summary')
    inside.splice(0, 3, { ...words, data: { hName: 'summary' } });
  const node = tagged('details', inside.map(asTyped), { open: / open/i.test(opening.value) });
  return {
    ...node,
    position: opening.position && closing.position && { ...opening.position, end: closing.position.end },
  };
}

function asTyped(node: RootContent): RootContent {
  if (node.type !== 'html' || !tagOf(node)) return node;
  return { type: 'paragraph', children: [textNode(node.value)], position: node.position };
}

/** Sibling blocks, with those between `<details>` and `</details>` put into one. A tag without a partner is text. */
export function withDisclosures(blocks: RootContent[]): RootContent[] {
  const result: RootContent[] = [];
  const open: number[] = [];
  let paired = false;
  for (const node of blocks.flatMap(splitAtTags)) {
    const from = tagOf(node) === '/details' ? open.pop() : undefined;
    if (from === undefined) {
      if (tagOf(node) === 'details') open.push(result.length);
      result.push(node);
    } else {
      const [opening, ...inside] = result.splice(from);
      result.push(disclosure(opening as Html, inside, node as Html));
      paired = true;
    }
  }
  return paired ? result.map(asTyped) : blocks;
}

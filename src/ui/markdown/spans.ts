// The rules for what the parser finds inside a line. Where a character could be markup or meaning, it stays.
import type { Definition, Image, Link, Nodes, PhrasingContent, Strong } from 'mdast';
import { defaultUrlTransform } from 'react-markdown';
import { endOf, mark, startOf, tagged, textNode } from './nodes.js';
import { isTarget } from './references.js';

export interface SpanScope {
  source: string;
  definitions: ReadonlyMap<string, Definition>;
  inCell?: boolean;
}

const asTyped = (node: Nodes, { source }: SpanScope): PhrasingContent[] => [
  textNode(source.slice(startOf(node), endOf(node))),
];

/** A glob opens beside a slash, and a power such as `x**y + y**z` has an end inside a word and spans several. */
function isBold(node: Strong, source: string): boolean {
  const [start, end] = [startOf(node), endOf(node)];
  if (source[start] !== '*' || source[start - 1] === '/' || source[start + 2] === '/') return false;
  // A masked value, such as `***-**-1234`, has no words.
  if (!/[\w`\u0080-\uffff]/.test(source.slice(start, end))) return false;
  const insideWord =
    /[a-z\d)]/i.test(source.charAt(start - 1)) || /^[a-z\d]\*\*[a-z\d]/i.test(source.slice(end - 3, end + 1));
  return !insideWord || !/\s/.test(source.slice(start, end));
}

/** Korean, Chinese and Japanese put no space after an address, so it ends at their letters, unless they start a segment. */
const ADDRESS = /^(?:[!-~\u00c0-\u024f]|(?<=[/=#_+-])[\u0370-\u1fff\u3040-\ud7a3]+)*/;

function bareAddress(node: Link, next?: PhrasingContent): PhrasingContent[] {
  const written = node.children[0]?.type === 'text' ? node.children[0].value : '';
  // Neither `git@host:org/repo` nor `icon@2x.png` is a mail address.
  const isRemote = next?.type === 'text' && /^[:/]\w/.test(next.value);
  if (node.url.startsWith('mailto:')) return isRemote || /@\d/.test(written) ? node.children : [node];
  const own = ADDRESS.exec(written)?.[0] ?? written;
  const address = own === written ? own : own.replace(own.includes('(') ? /[.,:;]+$/ : /[.,:;)]+$/, '');
  const url = /^www\./i.test(address) ? `https://${address}` : address;
  return [{ ...node, url, children: [textNode(address)] }, textNode(written.slice(address.length))];
}

/** `handlers[kind](payload)` is a call, and a target that the URL check refuses would otherwise vanish. */
function isLink(node: Link, source: string): boolean {
  const isCall = /[\w\])]/.test(source.charAt(startOf(node) - 1)) && !/^https?:/i.test(node.url);
  const isOtherScheme = /^(?!https?:\/\/|mailto:)[a-z]+:/i.test(node.url);
  return !isCall && !isOtherScheme && node.children.length > 0 && defaultUrlTransform(node.url) !== '';
}

const isImageSource = (url: string): boolean =>
  url.startsWith('data:image/') || defaultUrlTransform(url) !== '';

/** The parser drops the markup of a description, so it is taken from the source. */
function image(node: Image, scope: SpanScope): PhrasingContent[] {
  if (!isImageSource(node.url)) return asTyped(node, scope);
  const alt = /^!\[([^]*)\][([]/.exec(scope.source.slice(startOf(node), endOf(node)))?.[1];
  return [{ ...node, alt: alt ?? node.alt }];
}

function span(node: PhrasingContent, next: PhrasingContent | undefined, scope: SpanScope): PhrasingContent[] {
  const { source } = scope;
  const first = source.charAt(startOf(node));
  switch (node.type) {
    case 'emphasis':
      return [mark(first), node, mark(first)];
    case 'strong':
      return isBold(node, source)
        ? [node]
        : [textNode(first + first), ...node.children, textNode(first + first)];
    case 'escape':
      return scope.inCell && node.value === '|' ? [textNode('|')] : [mark('\\'), textNode(node.value)];
    case 'break':
      return first === '\\' ? [mark('\\'), node] : [node];
    case 'link':
      if (!node.position) return bareAddress(node, next);
      return isLink(node, source) ? [node] : asTyped(node, scope);
    case 'image':
      return image(node, scope);
    case 'linkReference':
    case 'imageReference': {
      const { url = '', title } = scope.definitions.get(node.identifier) ?? {};
      if (!isTarget(url)) return asTyped(node, scope);
      if (node.type === 'imageReference') return image({ ...node, type: 'image', url, title }, scope);
      return node.children.length > 0 ? [{ ...node, type: 'link', url, title }] : asTyped(node, scope);
    }
    default:
      return [node];
  }
}

/** A line break, a comment, and the tags that come in pairs. All other HTML is text. */
function withHtml(nodes: PhrasingContent[]): PhrasingContent[] {
  const result: PhrasingContent[] = [];
  const open = new Map<string, number>();
  for (const node of nodes) {
    if (node.type !== 'html') {
      // A `<br>` at the end of a line is the same break.
      if (node.type === 'text' && result.at(-1)?.type === 'break') node.value = node.value.replace(/^\n/, '');
      result.push(node);
      continue;
    }
    const [, closes, name = ''] = /^<(\/)?(kbd|sub|sup)>$/.exec(node.value.toLowerCase()) ?? [];
    const from = closes ? open.get(name) : undefined;
    if (from !== undefined) {
      for (const [other, index] of open) if (index >= from) open.delete(other);
      result.push(tagged(name, result.splice(from).slice(1)));
    } else if (/^<br ?\/?>$/i.test(node.value)) result.push({ type: 'break' });
    else if (node.value.startsWith('<!--'))
      result.push(tagged('span', [textNode(node.value)], { className: ['html-comment'] }));
    else {
      if (name && !closes) open.set(name, result.length);
      result.push(textNode(node.value));
    }
  }
  return result;
}

/** The content of a paragraph, heading or cell, with the rules applied at every depth. */
export function spansOf(nodes: PhrasingContent[], scope: SpanScope): PhrasingContent[] {
  return withHtml(
    nodes.flatMap((node, index) => {
      if ('children' in node && node.type !== 'tagged') node.children = spansOf(node.children, scope);
      return span(node, nodes[index + 1], scope);
    }),
  );
}

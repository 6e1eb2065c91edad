// The last steps from rehype's elements to the page's.
import type { Element, ElementContent, Nodes, Parents, Root } from 'hast';
import type { ReactNode } from 'react';
import type { Components } from 'react-markdown';
import { proseLabels } from '../../core/labels/prose.js';
import { ansiText } from '../code/ansi.js';
import { FileLink } from '../code/citation.js';
import { CodeBlock } from '../code/code-block.js';
import { Image } from '../code/image.js';
import { directionOf, runningText, withQuestionMarkers, type ResolveId } from './linked-text.js';
import { element, slot } from './nodes.js';
import type { TextScope } from './scope.js';

const HAS_DIRECTION = /^(?:p|li|[uo]l|h\d|t[dh]|table|blockquote|summary)$/;
/** It would push a table's other columns out of sight, unless it may break anywhere. */
const LONG_WORD = /\S{32}/;
const HOLDS_NO_TEXT = /^(?:table|thead|tbody|tr)$/;

/** The report's own text in a node. */
export function textIn(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (!('children' in node) || (node.type === 'element' && 'dataChrome' in node.properties)) return '';
  return node.children.map(textIn).join('');
}

function decoded(href: string): string {
  try {
    return decodeURI(href);
  } catch {
    return href;
  }
}

/** A link leaves the page, stays in it, or names a file. */
function placeLink(link: Element, scope: TextScope): void {
  const { properties } = link;
  const href = String(properties.href);
  if (/^[a-z]+:/i.test(href))
    return void Object.assign(properties, { rel: 'noopener noreferrer', target: '_blank' });
  const id = scope.resolveLink?.(decoded(href));
  if (id) properties.href = `#${id}`;
  else link.tagName = 'file-link';
}

interface Walk {
  scope: TextScope;
  hasRightToLeft: boolean;
  inLink?: boolean;
  inCode?: boolean;
  /** In an earlier round's words, an id or a path may not mean what it means now. */
  isEarlier?: boolean;
}

/** Links do not nest, and a row does not link to itself. */
function walkInside({ tagName, properties }: Element, walk: Walk): Walk {
  if (tagName === 'a') return { ...walk, inLink: true };
  if (tagName === 'code' || properties.className?.includes('verbatim')) return { ...walk, inCode: true };
  if ('dataChrome' in properties) return { ...walk, isEarlier: true };
  if (!('dataRow' in properties)) return walk;
  const resolveId: ResolveId = (id) => (id === properties.id ? undefined : walk.scope.resolveId?.(id));
  return { ...walk, scope: { ...walk.scope, resolveId } };
}

function finishElement(node: Element, walk: Walk): ElementContent {
  const { tagName, properties } = node;
  const { scope, inLink } = walk;
  if (tagName === 'img') {
    const { src, alt, title } = properties as Record<string, string | undefined>;
    return slot(<Image src={src} alt={alt} title={title} file={scope.file} inLink={inLink} />);
  }
  if (tagName === 'input') {
    const ariaLabel = proseLabels[properties.checked ? 'done' : 'notDone'][scope.language ?? 'en'];
    Object.assign(properties, { ariaLabel, className: ['task-box'] });
  }
  // A link of the author's has a position. A footnote's has none, and already leads to its place.
  if (tagName === 'a' && (node.position || !String(properties.href).startsWith('#'))) placeLink(node, scope);
  // An `align` would become a style, which the page's content policy forbids.
  if (tagName === 'td' || tagName === 'th') {
    const classes = [
      properties.align && `align-${properties.align}`,
      LONG_WORD.test(textIn(node)) && 'long',
    ].filter(Boolean);
    Object.assign(properties, { className: classes.length > 0 ? classes : undefined, align: undefined });
  }
  if (walk.hasRightToLeft && HAS_DIRECTION.test(tagName)) properties.dir = directionOf(textIn(node));
  if (tagName === 'pre' || tagName === 'slot') return node;
  finishChildren(node, walkInside(node, walk));
  return tagName === 'table' ? element('div', { className: ['table-scroll'], tabIndex: 0 }, [node]) : node;
}

function finishText(parent: Parents, show: (text: string) => ReactNode): void {
  parent.children = parent.children.map((node) => {
    const shown = node.type === 'text' && node.value !== '\n' ? show(node.value) : '';
    return typeof shown === 'string' ? node : slot(shown);
  }) as ElementContent[];
}

function finishChildren(parent: Parents, walk: Walk): void {
  parent.children = parent.children.map((node) =>
    node.type === 'element' ? finishElement(node, walk) : node,
  ) as ElementContent[];
  if (parent.type === 'element' && HOLDS_NO_TEXT.test(parent.tagName)) return;
  const { scope, inLink, inCode, isEarlier } = walk;
  const show = (text: string): ReactNode => runningText(text, isEarlier ? {} : scope);
  finishText(
    parent,
    inLink || inCode
      ? ansiText
      : scope.dialect === 'file' && !isEarlier
        ? (text) => withQuestionMarkers(text, show)
        : show,
  );
}

export function finishTree(tree: Root, scope: TextScope, source: string): void {
  finishChildren(tree, { scope, hasRightToLeft: directionOf(source) !== undefined });
}

export function componentsFor({ language }: TextScope): Components {
  const own: Record<
    string,
    (props: { node?: Element; href?: string; title?: string; children?: ReactNode }) => ReactNode
  > = {
    slot: ({ node }) => node?.data?.content,
    'file-link': ({ href = '', title, children }) => (
      <>
        <FileLink href={decoded(href)}>{children}</FileLink>
        {title && ` "${title}"`}
      </>
    ),
    pre: ({ node, children, ...attributes }) => (
      <CodeBlock
        {...attributes}
        {...node?.data?.fence}
        code={node?.children.map(textIn).join('') ?? ''}
        labels={language}
      >
        {typeof children === 'string' ? undefined : children}
      </CodeBlock>
    ),
  };
  return own;
}

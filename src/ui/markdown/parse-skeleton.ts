import type { Root } from 'mdast';
import { Children, isValidElement, type ReactNode } from 'react';
import Markdown from 'react-markdown';
import remarkBreaks from 'remark-breaks';
import { dialectFor } from './dialect.js';
import { remarkAsWritten } from './remark-as-written.js';
import { remarkFinds, type Find } from './remark-finds.js';
import { STAND_INS } from './skeleton.js';

interface Attributes {
  href?: string;
  title?: string;
  value?: string;
  checked?: boolean;
  style?: { textAlign?: string };
}

/** An element that react-markdown made, as plain data. */
export interface Tag extends Attributes {
  name: string;
  children: Content[];
}
export type Content = Tag | string;

export interface Parsed {
  /** Its text still holds the stand-ins. */
  content: Content[];
  finds: Find[];
  /** The last outermost block. */
  last?: Find;
}

function contentOf(children: ReactNode): Content[] {
  return Children.toArray(children).flatMap((child): Content[] => {
    // The author's line ends are `br`s by now, so a bare one only lays out the HTML.
    if (!isValidElement<Attributes & { children?: ReactNode }>(child))
      return child === '\n' ? [] : [String(child)];
    const { children, href, title, value, checked, style } = child.props;
    if (typeof child.type !== 'string') return contentOf(children);
    return [{ name: child.type, children: contentOf(children), href, title, value, checked, style }];
  });
}

function parse(markdown: string, inline: boolean): Parsed {
  const finds: Find[] = [];
  // Called, not rendered, so that its elements can serve every piece with this skeleton.
  const elements = Markdown({
    children: markdown,
    remarkPlugins: [...dialectFor(markdown, inline), [remarkFinds, { finds }], remarkAsWritten, remarkBreaks],
    // A target is a stand-in here. The link rules judge the real one.
    urlTransform: (url) => url,
  });
  const root = finds.find(({ type }) => type === 'root')?.node as Root;
  const last = finds.findLast(({ node }) => node === root.children.at(-1));
  return { content: contentOf(elements), finds, last };
}

const MAX_REMEMBERED = 2000;
/** Held weakly, since a page that is fully shown needs none of them. */
let memory: WeakRef<Map<string, Parsed>> | undefined;

/** A report has thousands of fields but far fewer skeletons, so each is parsed once. */
export function parseSkeleton(markdown: string, inline: boolean): Parsed {
  const key = Number(inline) + markdown;
  const remembered = memory?.deref() ?? new Map<string, Parsed>();
  let parsed = remembered.get(key);
  if (!parsed) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    remembered.set(key, (parsed = parse(markdown, inline)));
    memory = new WeakRef(remembered);
  }
  return parsed;
}

/** A copy of parsed content with the author's text in place of the stand-ins. */
export function withRuns(content: Content[], runs: string[]): Content[] {
  const fill = (text: string): string => text.replace(STAND_INS, (_, number: number) => runs[number] ?? '');
  return content.map((part) => {
    if (typeof part === 'string') return fill(part);
    const { children, href, title } = part;
    return {
      ...part,
      children: withRuns(children, runs),
      href: href && fill(href),
      title: title && fill(title),
    };
  });
}

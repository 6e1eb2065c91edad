import type { ReactElement, ReactNode } from 'react';
import { ID_IN_TEXT } from '../../report/ids.js';
import { ADDRESS_START, addressAt } from './web-address.js';

/** The row that an id in the text links to, if any. */
export type ResolveId = (id: string) => string | undefined;

const BREAK = /\r\n?|\n|<[bB][rR] ?\/?>\n?/;
const BREAKS = new RegExp(BREAK, 'g');
const BREAKS_AND_IDS = new RegExp(`${BREAK.source}|(${ID_IN_TEXT.source})`, 'g');
const EVERYTHING = new RegExp(
  `${BREAK.source}|(${ID_IN_TEXT.source}(?![\\w.+-]{0,64}@))|(${ADDRESS_START})`,
  'g',
);

export function externalLink(href: string, children: ReactNode, key: number): ReactElement {
  return (
    <a key={key} href={href} rel="noopener noreferrer" target="_blank">
      {children}
    </a>
  );
}

function patternFor(text: string, inLink: boolean): RegExp | undefined {
  if (!/[\r\n<@]|-\d|:\/\/|www\./.test(text)) return undefined;
  if (inLink) return BREAKS;
  return /@|:\/\/|www\./.test(text) ? EVERYTHING : BREAKS_AND_IDS;
}

/** Text with its line breaks kept, and its ids and addresses made links. */
export function linkedText(text: string, resolveId: ResolveId | undefined, inLink = false): ReactNode {
  const pattern = patternFor(text, inLink);
  if (!pattern) return text;
  const parts: ReactNode[] = [];
  let from = 0;
  let lead = '';
  function put(element: ReactElement, start: number, end: number): void {
    parts.push(lead + text.slice(from, start), element);
    // The newline keeps words apart for whoever reads the element's text.
    lead = element.type === 'br' ? '\n' : '';
    from = end;
  }
  for (const { 0: found, 1: id, 2: address, index } of text.matchAll(pattern)) {
    if (index < from) continue;
    if (address) {
      const { written, href } = addressAt(text, index, address);
      const end = index + written.length;
      const brackets = Number(text[index - 1] === '<' && text[end] === '>' && href === written);
      put(externalLink(href, written, index), index - brackets, end + brackets);
    } else if (id) {
      const row = resolveId?.(id);
      if (row)
        put(
          <a key={index} className="ref" href={`#${row}`}>
            {id}
          </a>,
          index,
          index + id.length,
        );
    } else {
      put(<br key={index} />, index, index + found.length);
    }
  }
  return from === 0 ? text : [...parts, lead + text.slice(from)];
}

import type { ReactNode } from 'react';
import { ID_IN_TEXT } from '../../core/report/ids.js';

/** The row that an id in the text links to, if any. */
export type ResolveId = (id: string) => string | undefined;

const BREAKS_AND_IDS = new RegExp(`\\r\\n?|\\n|<[bB][rR] ?/?>|(${ID_IN_TEXT.source})`, 'g');

/** Plain text with its line breaks kept and its ids made links. `lead` goes before it, as it is. */
export function linkedText(text: string, resolveId: ResolveId | undefined, lead = ''): ReactNode {
  if (!/[\r\n<]|-\d/.test(text)) return lead + text;
  const parts: ReactNode[] = [];
  let from = 0;
  for (const { 0: found, 1: id, index } of text.matchAll(BREAKS_AND_IDS)) {
    const row = id && resolveId?.(id);
    if (id && !row) continue;
    parts.push(
      lead + text.slice(from, index),
      row ? (
        <a key={index} className="ref" href={`#${row}`}>
          {id}
        </a>
      ) : (
        <br key={index} />
      ),
    );
    // The newline keeps words apart for whoever reads the element's text.
    lead = row ? '' : '\n';
    from = index + found.length;
  }
  return from === 0 ? lead + text : [...parts, lead + text.slice(from)];
}

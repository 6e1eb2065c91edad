import type { ReactNode } from 'react';
import { elements, type ElementOptions } from './elements.js';
import { linkedText } from './linked-text.js';
import { VERBATIM, parseField } from './parse-field.js';
import { mayHoldMarkup } from './signs.js';

export interface ProseProps extends ElementOptions {
  text: string;
  /** For headings and labels: phrasing content only, so block markers stay as typed. */
  inline?: boolean;
}

/**
 * One Markdown field, with no wrapper element; a single paragraph is emitted bare.
 *
 * react-markdown finds the markup. Agents write globs, paths and generics outside backticks, where it
 * would swallow them, so rules/ judges each find and what is not plainly markup is read again as text.
 */
export function Prose({ text, inline = false, resolveId, language, under }: ProseProps): ReactNode {
  // All the work is done in this call, since a server render has no error boundaries.
  try {
    const lines = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
    if (!mayHoldMarkup(lines, inline)) return linkedText(lines, resolveId);
    const blocks = parseField(lines, inline);
    const only = blocks.length === 1 ? blocks[0] : undefined;
    if (inline && only?.name === VERBATIM) return <span className="verbatim">{text}</span>;
    return elements(only?.name === 'p' ? only.children : blocks, {
      resolveId,
      language,
      under,
      headings: [],
    });
  } catch {
    return <span className="verbatim">{text}</span>;
  }
}

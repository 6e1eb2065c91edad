import type { ReactNode } from 'react';
import { fillSlots, type FillOptions } from './fill-slots.js';
import { linkedText } from './linked-text.js';
import { MAY_HOLD_INLINE_MARKUP } from './mask-inline.js';
import { parseBlocks, parseInline } from './parse-field.js';

export interface ProseProps extends FillOptions {
  text: string;
  /** For headings and labels: phrasing content only, so block markers stay as typed. */
  inline?: boolean;
}

const MAY_HOLD_BLOCKS = /[\r\n]|^(?:[\s>#+-]|\*\s|\d+[.)])/;

function renderField(props: ProseProps): ReactNode {
  const { text, inline, resolveId } = props;
  if (!inline && MAY_HOLD_BLOCKS.test(text)) return fillSlots(parseBlocks(text), props);
  if (MAY_HOLD_INLINE_MARKUP.test(text)) return fillSlots(parseInline(text), props);
  return linkedText(text, resolveId);
}

/**
 * One Markdown field, with no wrapper element; a single paragraph is emitted bare.
 *
 * Agents write globs, paths and generics outside backticks, where Markdown would swallow them. So
 * the parser is shown only what is plainly markup (mask-*.ts), and the rest is put back as typed.
 */
export function Prose(props: ProseProps): ReactNode {
  // All the work is done in this call, since a server render has no error boundaries.
  try {
    return renderField(props);
  } catch {
    return <span className="verbatim">{props.text}</span>;
  }
}

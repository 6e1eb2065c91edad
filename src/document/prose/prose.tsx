import type { ReactNode } from 'react';
import { blockProse, inlineProse, type FillOptions } from './fill-slots.js';

export interface ProseProps extends FillOptions {
  text: string;
  /** For headings and labels: phrasing content only, so block markers stay as typed. */
  inline?: boolean;
}

const MAY_HOLD_BLOCKS = /[\r\n]|^(?:[\s>#+-]|\*\s|\d+[.)])/;

/**
 * One Markdown field, with no wrapper element; a single paragraph is emitted bare.
 *
 * Agents write globs, paths and generics outside backticks, where Markdown would swallow them. So
 * the parser is shown only what is plainly markup (mask-*.ts), and the rest is put back as typed.
 */
export function Prose(props: ProseProps): ReactNode {
  // All the work is done in this call, since a server render has no error boundaries.
  try {
    return (!props.inline && MAY_HOLD_BLOCKS.test(props.text) ? blockProse : inlineProse)(props.text, props);
  } catch {
    return <span className="verbatim">{props.text}</span>;
  }
}

import type { ReactNode } from 'react';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { ID_IN_TEXT } from '../../report/ids.js';

export interface ProseProps {
  text: string;
  /** The row that an id in the text links to, if any. */
  resolveId?: (id: string) => string | undefined;
  /** For headings and labels: phrasing content only. */
  inline?: boolean;
}

/** One Markdown field, with no wrapper element. Text with no markup is emitted bare. */
export function Prose({ text, resolveId, inline }: ProseProps): ReactNode {
  if (!inline && /[*`\n|]/.test(text)) return <Markdown remarkPlugins={[remarkGfm]}>{text}</Markdown>;
  const parts: ReactNode[] = [];
  let from = 0;
  for (const { 0: id, index } of text.matchAll(ID_IN_TEXT)) {
    const row = resolveId?.(id);
    if (!row) continue;
    parts.push(
      text.slice(from, index),
      <a key={index} className="ref" href={`#${row}`}>
        {id}
      </a>,
    );
    from = index + id.length;
  }
  return [...parts, text.slice(from)];
}

import type { ReactNode } from 'react';
import type { Text } from '../../core/outline/block.js';
import { useView } from './view.js';

const EXCERPT_LENGTH = 80;
const CODE_OR_BOLD = /`([^`]+)`|(?<!\S)\*\*([^*/\s][^*]*)\*\*/g;
/** Half of an id or a number would mislead. A longer run is a path, or a script without spaces. */
const PART_OF_WORD = /\s\S{1,20}$/u;

export function shorten(text: string): string {
  const start = [...text.slice(0, 4 * EXCERPT_LENGTH).replace(CODE_OR_BOLD, '$1$2')];
  if (start.length <= EXCERPT_LENGTH) return start.join('');
  const cut = start.slice(0, EXCERPT_LENGTH).join('');
  return `${(start[EXCERPT_LENGTH]?.trim() ? cut.replace(PART_OF_WORD, '') : cut).trimEnd()}…`;
}

/** The start of a field that is shown in full elsewhere, as a plain label. */
export function Excerpt({ text: { path, text } }: { text: Text }): ReactNode {
  const { translation, languages } = useView();
  const translated = translation?.texts.get(path);
  const lang = languages.source === languages.reading ? undefined : languages.source;
  return (
    <>
      {translated && (
        <span className="in-reading" lang={languages.reading}>
          {shorten(translated)}
        </span>
      )}
      <span className={translated && 'in-source'} lang={lang}>
        {shorten(text)}
      </span>
    </>
  );
}

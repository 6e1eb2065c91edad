import type { ReactNode } from 'react';

import type { Text } from '../outline/block.js';
import { useResolveId } from './earlier-wording.js';
import { Prose } from './markdown/prose.js';
import { useView } from './view.js';

export interface FieldProps {
  text: Pick<Text, 'path' | 'text'>;
  /** The element that is the field. A `span` or a heading gets phrasing content only. */
  as?: 'div' | 'span' | 'dd' | 'td' | 'li' | 'h1';
  /** The level of the heading above the field. */
  under?: number;
  attributes?: Record<string, string | undefined>;
}

/** A prose field, with its translation laid over it. */
export function Field({ text: { path, text }, as: Tag = 'div', under, attributes }: FieldProps): ReactNode {
  const { translation, languages, labels } = useView();
  const resolveId = useResolveId();
  const inline = Tag === 'span' || Tag === 'h1';
  const Version = inline ? 'span' : 'div';
  const translated = translation?.texts.get(path);
  const prose = (words: string, language = labels.reading): ReactNode =>
    words && <Prose text={words} resolveId={resolveId} inline={inline} under={under} language={language} />;
  const own = { className: inline ? undefined : 'prose', 'data-field': path || undefined, ...attributes };
  if (translated === undefined || translated === text) {
    return (
      <Tag {...own} lang={languages.source === languages.reading ? undefined : languages.source}>
        {prose(text)}
      </Tag>
    );
  }
  return (
    <Tag {...own}>
      <Version className="in-reading" lang={languages.reading}>
        {prose(translated)}
      </Version>
      <Version className="in-source" lang={languages.source}>
        {prose(text, labels.source)}
      </Version>
    </Tag>
  );
}

const EXCERPT_LENGTH = 80;
const CODE_OR_BOLD = /`([^`]+)`|(?<!\S)\*\*([^*/\s][^*]*)\*\*/g;
/** Half of an id or a number would mislead. A longer run is a path, or a script without spaces. */
const PART_OF_WORD = /\s\S{1,20}$/u;

function shorten(text: string): string {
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

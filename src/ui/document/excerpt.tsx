import type { ReactNode } from 'react';
import type { Text } from '../../core/outline/block.js';
import { shorten } from '../../core/outline/excerpt.js';
import { useView } from './view.js';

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

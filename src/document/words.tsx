import type { ReactNode } from 'react';
import { type Label, labelLanguage, type LabelLanguage } from '../labels/label.js';
import { useView, type View } from './view.js';

/** The languages of the page's own words: the reader's, and the source's if the reader can switch to it. */
export function labelLanguages({ languages, translation }: View): {
  reading: LabelLanguage;
  source?: LabelLanguage;
} {
  const reading = labelLanguage(languages.reading);
  const source = labelLanguage(languages.source);
  return { reading, source: translation && source !== reading ? source : undefined };
}

/** A phrase of the page's own. A translated page holds it in both languages, and CSS shows one. */
export function Words({ label }: { label: Label }): ReactNode {
  const view = useView();
  const { reading, source } = labelLanguages(view);
  if (source && label[source] !== label[reading]) {
    return (
      <>
        <span className="in-reading" lang={reading}>
          {label[reading]}
        </span>
        <span className="in-source" lang={source}>
          {label[source]}
        </span>
      </>
    );
  }
  // A reader of a third language gets English labels, which a screen reader must know.
  const isPageLanguage = (tag: string): boolean => tag.toLowerCase().startsWith(reading);
  const fits =
    isPageLanguage(view.languages.reading) &&
    (!view.translation || source || isPageLanguage(view.languages.source));
  return fits ? label[reading] : <span lang={reading}>{label[reading]}</span>;
}

import type { ReactNode } from 'react';
import type { Label } from '../labels/label.js';
import { useView } from './view.js';

/** A phrase of the page's own. A translated page holds it in both languages, and CSS shows one. */
export function Words({ label }: { label: Label }): ReactNode {
  const { reading, source, foreign } = useView().labels;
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
  return foreign ? <span lang={reading}>{label[reading]}</span> : label[reading];
}

import type { ReactNode } from 'react';
import type { Label } from '../../core/labels/label.js';
import { useView } from './view.js';

interface Props {
  label: Label;
  /** Renders the words, for example with links in them. */
  show?: (words: string) => ReactNode;
}

/** A phrase of the page's own. A translated page holds it in both languages, and CSS shows one. */
export function Words({ label, show = (words) => words }: Props): ReactNode {
  const { reading, source, foreign } = useView().labels;
  if (source && label[source] !== label[reading]) {
    return (
      <>
        <span className="in-reading" lang={reading}>
          {show(label[reading])}
        </span>
        <span className="in-source" lang={source}>
          {show(label[source])}
        </span>
      </>
    );
  }
  return foreign ? <span lang={reading}>{show(label[reading])}</span> : show(label[reading]);
}

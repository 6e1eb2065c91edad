import type { ReactElement, ReactNode } from 'react';
import type { Part } from '../document/part.js';
import { Words } from '../document/words.js';
import type { Label } from '../../core/labels/label.js';
import type { ContentsEntry } from './contents.js';

/** A section of the page, as the contents list it. */
export interface PageSection {
  id: string;
  title: Label;
  /** The headings inside it that the contents list too. */
  headings?: ContentsEntry[];
  part: () => Part;
}

export function pageSection(
  id: string,
  title: Label,
  body: () => ReactNode,
  children?: Part['children'],
): PageSection {
  const element = (): ReactElement => (
    <section id={id} className="page-section">
      <h2>
        <Words label={title} />
      </h2>
      {body()}
    </section>
  );
  return { id, title, part: () => ({ element: element(), children }) };
}

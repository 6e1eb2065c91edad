import type { ReactNode } from 'react';
import { countLabels, documentLabels } from '../../../core/labels/document.js';

import { useView } from '../view.js';
import { Words } from '../words.js';

const MOST_CITERS = 12;

export function CitedBy({ id }: { id: string | undefined }): ReactNode {
  const { links } = useView();
  const citers = id ? links.citers(id) : [];
  if (citers.length === 0) return null;
  return (
    <p className="cited-by" data-chrome="">
      <Words label={documentLabels.citedBy} />
      {citers.slice(0, MOST_CITERS).flatMap((place) => [
        ' ',
        <a key={place.id} className={place.label ? undefined : 'ref'} href={`#${place.id}`}>
          {place.label ? <Words label={place.label} /> : place.id}
        </a>,
      ])}
      {citers.length > MOST_CITERS && (
        <>
          {' '}
          <Words label={countLabels.andMore(citers.length - MOST_CITERS)} />
        </>
      )}
    </p>
  );
}

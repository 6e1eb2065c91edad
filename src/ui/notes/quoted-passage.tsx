import type { ReactElement } from 'react';
import type { Passage } from '../../core/response/draft/draft.js';
import { placeOf } from '../../core/notes/notes.js';
import { useSession } from '../store/hooks.js';

/** What a note is about, as the export will name and quote it. */
export function QuotedPassage({ passage }: { passage: Passage }): ReactElement {
  return (
    <>
      <p className="note-place">{placeOf(passage)}</p>
      <blockquote lang={useSession().languages.source}>{passage.quote}</blockquote>
    </>
  );
}

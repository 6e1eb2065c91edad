import { useEffect, useState, type ReactElement } from 'react';
import { draftLabels, heldCauses } from '../../core/labels/drafts.js';
import { noteLabels } from '../../core/labels/notes.js';
import { noteFromEntry } from '../../core/notes/notes.js';
import type { Passage } from '../../core/notes/passage.js';
import type { Held } from '../../core/response/draft/held.js';
import { erase } from '../../core/response/draft/restore.js';
import { discard, edit } from '../store/edit.js';
import { usePage, useSession, useTranslate } from '../store/hooks.js';
import { findAgain } from './find-passage.js';
import { keepNote, newNoteId } from './note-actions.js';
import { NoteWords, QuotedPassage } from './note-view.js';

/** The words of a passage that is gone, without a place that would now be another passage's. */
function withoutPlace({ quote, selected, source, sourceSelected, file }: Passage): Passage {
  return { quote, selected, source, sourceSelected, file };
}

/** A note on another version of the report. It is shown with the place that its passage has now. */
export function HeldNote({ held: { name, subject, cause } }: { held: Held }): ReactElement | undefined {
  const session = useSession();
  const t = useTranslate();
  const note = noteFromEntry(
    subject,
    usePage(({ draft }) => draft[name]),
  );
  const old = note?.passage;
  const [search, setSearch] = useState<{ found?: Passage }>();
  // Each search has a task of its own, so that many held notes do not stall the page.
  useEffect(() => {
    const timer = setTimeout(() => setSearch({ found: old && findAgain(old) }));
    return () => clearTimeout(timer);
  }, [old]);
  if (!note) return undefined;

  const passage = search?.found ?? (search ? withoutPlace(note.passage) : note.passage);
  const isGone = search && !search.found;

  function leave(): void {
    // The card goes, so the focus needs another place.
    session.host.reveal('notes');
  }

  function confirm(): void {
    if (note) keepNote(session, { ...note, id: newNoteId(session), passage });
    edit(session, erase(session.store.getState().draft, [name]));
    leave();
  }

  return (
    <div className="callout warn held" data-kind={note.kind}>
      <p>{`${t(heldCauses[cause])} ${isGone ? t(noteLabels.gone) : ''}`}</p>
      <div>
        <QuotedPassage note={{ ...note, passage }} />
        <NoteWords note={note} />
      </div>
      <div className="actions">
        <button type="button" disabled={!search} onClick={confirm}>
          {t(isGone ? noteLabels.keepWithoutPlace : draftLabels.confirm)}
        </button>
        <button
          type="button"
          onClick={() => {
            discard(session, [name]);
            leave();
          }}
        >
          {t(draftLabels.drop)}
        </button>
      </div>
    </div>
  );
}

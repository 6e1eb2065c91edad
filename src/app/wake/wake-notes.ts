import { markNotes, noteMarkedAt } from '../../reader/note-marks.js';
import { offerNotes } from '../../reader/note-button.js';
import type { Reader } from '../../reader/reader.js';
import { openNote, startNote } from '../../widgets/notes/note-actions.js';
import { derive } from '../../widgets/session/derive.js';
import type { Session } from '../../widgets/session/session.js';

/** Joins the notes in the draft to the report's text. */
export function wakeNotes(session: Session, reader: Reader): void {
  const { model, store } = session;
  const { signal, complete } = reader;
  offerNotes(reader, (passage) => startNote(session, passage));

  function openMarked({ target }: MouseEvent): void {
    const id = noteMarkedAt(target);
    if (id && getSelection()?.isCollapsed) openNote(session, id);
  }
  document.addEventListener('click', openMarked, { signal });

  let marked = '';
  function mark(): void {
    const { notes } = derive(model, store.getState().draft);
    const ids = notes.map(({ id }) => id).join();
    if (ids !== marked && !signal.aborted) markNotes(notes);
    marked = ids;
  }
  void complete.then(() => {
    mark();
    store.subscribe(mark);
  });
}

import { offerNotes } from './note-button.js';
import { homeOf, markNotes, noteMarkedAt } from './note-marks.js';
import type { PageContext } from '../navigation/page-context.js';
import { focusOn } from '../navigation/scroll.js';
import type { Passage } from '../../core/response/draft/draft.js';
import { noteOf } from '../../core/notes/notes.js';
import { openNote, startNote } from './note-actions.js';
import { derive } from '../store/derive.js';
import type { Session } from '../store/session.js';

/** Starts a note from within the text. The editor hands the focus back to where it was, so that is the passage. */
export function startNoteInText(session: Session, passage: Passage): void {
  getSelection()?.removeAllRanges();
  const home = homeOf(passage);
  if (home && !home.contains(document.activeElement)) focusOn(home);
  startNote(session, passage);
}

/** Joins the notes in the draft to the report's text. */
export function connectNotes(session: Session, context: PageContext): void {
  const { model, store } = session;
  const { signal, complete } = context;
  offerNotes(context, (passage) => startNoteInText(session, passage));

  function openMarked({ target }: MouseEvent): void {
    const id = noteMarkedAt(target);
    if (id && getSelection()?.isCollapsed) openNote(session, id);
  }
  document.addEventListener('click', openMarked, { signal });

  let marked = '';
  function mark(): void {
    const { draft, editingNote } = store.getState();
    const written = derive(model, draft).notes;
    const begun =
      editingNote && !written.some(({ id }) => id === editingNote) && noteOf(model, draft, editingNote);
    const notes = begun ? [...written, begun] : written;
    const ids = notes.map(({ id }) => id).join();
    if (ids !== marked && !signal.aborted) markNotes(notes);
    marked = ids;
  }
  void complete.then(() => {
    mark();
    store.subscribe(mark);
  });
}

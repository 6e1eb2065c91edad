import type { Passage } from '../../response/draft/draft.js';
import { isWritten, nextNoteId, noteOf } from '../../response/draft/notes.js';
import { sheetNameOf } from '../../response/draft/sheets.js';
import { discard, editFields } from '../session/edit.js';
import type { Session } from '../session/session.js';

/** Closes the editor. A note in which nothing was written goes with it. */
export function closeNote(session: Session): void {
  const { editingNote, draft } = session.store.getState();
  const note = editingNote && noteOf(session.model, draft, editingNote);
  if (note && !isWritten(note)) editFields(session, note.id, { passage: null, note: null });
  session.store.setState({ editingNote: undefined });
}

export function openNote(session: Session, id: string): void {
  if (session.store.getState().editingNote === id) return;
  closeNote(session);
  session.store.setState({ editingNote: id });
}

export function startNote(session: Session, passage: Passage): void {
  const id = nextNoteId(session.store.getState().draft, Date.now(), Math.random().toString(36).slice(2, 6));
  editFields(session, id, { passage });
  openNote(session, id);
}

export function deleteNote(session: Session, id: string): void {
  const { model, store } = session;
  if (store.getState().editingNote === id) closeNote(session);
  if (noteOf(model, store.getState().draft, id)) discard(session, [sheetNameOf(model, id)]);
}

import type { Passage } from '../../core/response/draft/draft.js';
import { isWritten, nextNoteId, noteOf } from '../../core/notes/notes.js';
import { entryNameOf } from '../../core/response/draft/entries.js';
import { discard, editFields } from '../store/edit.js';
import type { Session } from '../store/session.js';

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
  if (noteOf(model, store.getState().draft, id)) discard(session, [entryNameOf(model, id)]);
}

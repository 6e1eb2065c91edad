import type { Passage } from '../../response/draft/draft.js';
import { NOTE_PREFIX, sheetNameOf } from '../../response/draft/sheets.js';
import { derive } from '../session/derive.js';
import { discard, editFields } from '../session/edit.js';
import type { Session } from '../session/session.js';

/** Closes the editor. A note in which nothing was written goes with it. */
export function closeNote(session: Session): void {
  const { editingNote, draft } = session.store.getState();
  const note = derive(session.model, draft).notes.find(({ id }) => id === editingNote);
  if (note && !note.text.trim()) editFields(session, note.id, { passage: null, note: null });
  session.store.setState({ editingNote: undefined });
}

export function openNote(session: Session, id: string): void {
  if (session.store.getState().editingNote === id) return;
  closeNote(session);
  session.store.setState({ editingNote: id });
}

export function startNote(session: Session, passage: Passage): void {
  // The time sorts the notes; the rest keeps two tabs apart.
  const id = `${NOTE_PREFIX}${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
  editFields(session, id, { passage });
  openNote(session, id);
}

export function deleteNote(session: Session, id: string): void {
  closeNote(session);
  const isWritten = derive(session.model, session.store.getState().draft).notes.some(
    (note) => note.id === id,
  );
  if (isWritten) discard(session, [sheetNameOf(session.model, id)]);
}

import { createStore } from 'zustand/vanilla';
import { isEdit, type NoteKind } from '../../core/notes/format.js';
import { noteKind } from '../../core/notes/note-kind.js';
import { isWritten, nextNoteId, noteOf, type Note } from '../../core/notes/notes.js';
import type { Passage } from '../../core/notes/passage.js';
import { entryNameOf } from '../../core/response/draft/entry-name.js';
import { focusOn, show } from '../navigation/scroll.js';
import { discard, editInput } from '../store/edit.js';
import type { Session } from '../store/session.js';
import { homeOf } from './find-passage.js';
import { markOf } from './note-marks.js';

interface Editing {
  /** The note in the editor. It is in the draft only while it says something. */
  note?: Note;
  /** The note as it was before the person began to delete its text. */
  fullest?: Note;
}

export const editing = createStore<Editing>(() => ({}));

export function keepNote(session: Session, note: Note): void {
  const { id, kind, passage, text } = note;
  if (isWritten(note)) editInput(session, noteKind, id, { passage, noteKind: kind, note: text });
  else if (noteOf(session.model, session.store.getState().draft, id))
    editInput(session, noteKind, id, { passage: null, noteKind: null, note: null });
}

export function deleteNote(session: Session, id: string): void {
  const { model, store } = session;
  const { note, fullest } = editing.getState();
  if (note?.id === id) {
    editing.setState({}, true);
    if (fullest && !isWritten(note)) keepNote(session, fullest);
  }
  if (noteOf(model, store.getState().draft, id)) discard(session, [entryNameOf(model, id)]);
}

/** Closes the editor. A note that was emptied is deleted, which can be undone. */
export function closeNote(session: Session): void {
  const { note } = editing.getState();
  if (note && !isWritten(note)) deleteNote(session, note.id);
  else editing.setState({}, true);
}

export function changeNote(session: Session, note: Note): void {
  const { note: before, fullest } = editing.getState();
  const isFuller = isWritten(note) && (!fullest || note.text.length >= (before?.text.length ?? 0));
  editing.setState({ note, fullest: isFuller ? note : fullest });
  keepNote(session, note);
}

export function openNote(session: Session, id: string): void {
  if (editing.getState().note?.id === id) return;
  closeNote(session);
  const note = noteOf(session.model, session.store.getState().draft, id);
  editing.setState({ note, fullest: note });
}

export function newNoteId({ store }: Session): string {
  return nextNoteId(store.getState().draft, Date.now(), Math.random().toString(36).slice(2, 6));
}

/** A replacement starts as a copy of the passage. */
export function blankNote(id: string, kind: NoteKind, passage: Passage): Note {
  return { id, kind, passage, text: kind === 'replace' ? (passage.source ?? '') : '' };
}

/** A removal needs no words, so it is made at once. Any other kind opens the editor. Only source can be edited. */
export function startNote(session: Session, passage: Passage, kind: NoteKind = 'comment'): void {
  closeNote(session);
  const note = blankNote(newNoteId(session), isEdit(kind) && !passage.source ? 'comment' : kind, passage);
  if (note.kind === 'remove') keepNote(session, note);
  else editing.setState({ note });
}

/** Starts a note from within the text. The editor hands the focus back to where it was, so that is the passage. */
export function startNoteInText(session: Session, passage: Passage, kind?: NoteKind): void {
  getSelection()?.removeAllRanges();
  const home = homeOf(passage);
  if (home && !home.contains(document.activeElement)) focusOn(home);
  startNote(session, passage, kind);
}

export function revealNote(id: string): void {
  const mark = markOf(id);
  if (mark) show(mark);
}

import { noteKindLabels, noteLabels, noteOnLabel } from '../labels/notes.js';
import { hasAny, type InputKind } from '../response/kinds/kind.js';
import { readNotes, type NoteKind } from './format.js';
import { nameOfPlace, passageOfSidecarNote, placeOf, type Passage } from './passage.js';

export type NoteFields = {
  passage: Passage;
  /** A note without one is a comment. */
  noteKind: NoteKind;
  note: string;
};

export const noteKind: InputKind<NoteFields> = {
  fields: { passage: 'context', noteKind: 'choice', note: 'text' },
  hasContent: ({ noteKind: kind, note }) => kind === 'remove' || hasAny(note),
  takes: (model) => model.decision !== undefined,
  anchor: () => 'notes',
  name: () => noteLabels.note,
  describe: ({ passage, noteKind: kind = 'comment', note }) => [
    [noteOnLabel(passage ? nameOfPlace(placeOf(passage)) : ''), passage && `“${passage.quote}”`],
    [noteLabels.kind, noteKindLabels[kind]],
    [noteLabels.note, note],
  ],
};

/** The rows that a note is about. */
export function rowsOfNote({ passage }: { passage: Passage }): string[] {
  return placeOf(passage).rows;
}

/** Parts a sidecar's reason into the person's own words and the notes that follow them. */
export function notesFromSidecar(text: string): { reason: string; notes: NoteFields[] } {
  const { reason, notes } = readNotes(text);
  return {
    reason,
    notes: notes.map((note) => ({
      passage: passageOfSidecarNote(note),
      noteKind: note.kind === 'replace' && !hasAny(note.text) ? 'remove' : note.kind,
      note: note.text,
    })),
  };
}

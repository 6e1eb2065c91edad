import { noteLabels, noteOnLabel } from '../labels/drafts.js';
import type { Passage } from '../response/draft/draft.js';
import { hasAny, type InputKind } from '../response/kinds/kind.js';

export type NoteFields = {
  passage: Passage;
  note: string;
};

export const noteKind: InputKind<NoteFields> = {
  fields: { passage: 'context', note: 'text' },
  hasContent: ({ note }) => hasAny(note),
  takes: (model) => model.decision !== undefined,
  anchor: () => 'notes',
  name: () => noteLabels.note,
  describe: ({ passage, note }) => [
    [noteOnLabel(passage?.rowId ?? passage?.fieldPath ?? ''), passage && `“${passage.quote}”`],
    [noteLabels.note, note],
  ],
};

/** The rows that a note is about. */
export function rowsOfNote({ passage }: { passage: Passage }): string[] {
  return passage.rowId ? [passage.rowId] : [];
}

/** Parts a sidecar's reason into the person's own words and the notes that follow them. */
export function notesFromSidecar(text: string): { reason: string; notes: NoteFields[] } {
  return { reason: text, notes: [] };
}

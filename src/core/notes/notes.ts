import type { Draft, DraftEntry } from '../response/draft/draft.js';
import { NOTE_PREFIX, entryNameOf, subjectOf } from '../response/draft/entry-name.js';
import { inputOf } from '../response/kinds/kind.js';
import type { ResponseModel } from '../response/model.js';
import { asQuoted } from '../sidecar/text.js';
import { writeNotes, type NoteKind } from './format.js';
import { noteKind } from './note-kind.js';
import { toSidecarNote, type Passage } from './passage.js';

export interface Note {
  id: string;
  kind: NoteKind;
  passage: Passage;
  text: string;
}

export function noteFromEntry(id: string, entry: DraftEntry | undefined): Note | undefined {
  const { passage, noteKind: kind = 'comment', note = '' } = inputOf(noteKind, entry);
  return passage && { id, kind, passage, text: note };
}

export function noteOf(model: ResponseModel, draft: Draft, id: string): Note | undefined {
  return noteFromEntry(id, draft[entryNameOf(model, id)]);
}

/** Whether the note says anything. A replacement starts as a copy of its passage, which says nothing yet. */
export function isWritten({ kind, passage, text }: Note): boolean {
  return kind === 'remove' || (asQuoted(text) !== '' && (kind !== 'replace' || text !== passage.source));
}

function noteIdsOf(draft: Draft): string[] {
  return [
    ...new Set(
      Object.keys(draft)
        .filter((name) => name.startsWith(NOTE_PREFIX))
        .map(subjectOf),
    ),
  ].sort();
}

/** The notes that have been written on this version of the report, oldest first. */
export function notesOf(model: ResponseModel, draft: Draft): Note[] {
  return noteIdsOf(draft)
    .flatMap((id) => noteOf(model, draft, id) ?? [])
    .filter(isWritten);
}

/** An id that sorts after the others, whatever the clock says. `salt` keeps two tabs apart. */
export function nextNoteId(draft: Draft, now: number, salt: string): string {
  const latest = parseInt(noteIdsOf(draft).at(-1)?.slice(NOTE_PREFIX.length) ?? '0', 36);
  return `${NOTE_PREFIX}${Math.max(now, latest + 1)
    .toString(36)
    .padStart(9, '0')}-${salt}`;
}

/** A reason with the notes after it, as a sidecar holds them. */
export function withNotes(reason: string, notes: readonly Note[]): string {
  return writeNotes(
    reason,
    notes.map(({ kind, passage, text }) => toSidecarNote(kind, passage, text)),
  );
}

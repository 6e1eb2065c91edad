import { asInline, asQuoted } from '../sidecar/text.js';
import type { ResponseModel } from '../response/model.js';
import { fieldsOf, type Draft, type Passage } from '../response/draft/draft.js';
import { NOTE_PREFIX, entryNameOf, subjectOf } from '../response/draft/entries.js';

export interface Note {
  id: string;
  passage: Passage;
  text: string;
}

export function noteOf(model: ResponseModel, draft: Draft, id: string): Note | undefined {
  const { passage, note = '' } = fieldsOf(draft[entryNameOf(model, id)]);
  return passage && { id, passage, text: note };
}

export function isWritten({ text }: Note): boolean {
  return asQuoted(text) !== '';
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

export function placeOf({ rowId, fieldPath }: Passage): string {
  return rowId ?? fieldPath ?? '';
}

/** A reason with the notes after it. The sidecar has no field for notes; the next run reads them here. */
export function withNotes(reason: string, notes: readonly Note[]): string {
  const own = asQuoted(reason);
  const written = notes
    .map(
      ({ passage, text }) => `Note on ${placeOf(passage)}, "${asInline(passage.quote)}":\n${asQuoted(text)}`,
    )
    // A reason that was loaded from a sidecar may hold the note already.
    .filter((note) => !`${own}\n`.includes(`${note}\n`));
  return [own, ...written].filter(Boolean).join('\n\n');
}

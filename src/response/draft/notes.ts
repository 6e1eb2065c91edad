import { asInline, asQuoted } from '../../sidecar/text.js';
import type { ResponseModel } from '../model.js';
import { fieldsOf, type Draft, type Passage } from './draft.js';
import { NOTE_PREFIX, sheetNameOf, subjectOf } from './sheets.js';

export interface Note {
  id: string;
  passage: Passage;
  text: string;
}

/** The notes on this version of the report, oldest first. */
export function notesOf(model: ResponseModel, draft: Draft): Note[] {
  return Object.keys(draft)
    .filter((name) => name.startsWith(NOTE_PREFIX) && name === sheetNameOf(model, subjectOf(name)))
    .sort()
    .flatMap((name) => {
      const { passage, note = '' } = fieldsOf(draft[name]);
      return passage ? [{ id: subjectOf(name), passage, text: note }] : [];
    });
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

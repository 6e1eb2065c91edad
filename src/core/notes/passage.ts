import { isEdit, type NoteKind, type NotePlace, type SidecarNote, type UnnumberedNote } from './format.js';
import type { Span } from './text-search.js';

/** The part of the report that a note is about. A stored draft holds it, so fields may be added but not changed. */
export interface Passage extends Partial<NotePlace> {
  /** Its text as the page shows it, in the source language, widened until it is unique in its place. */
  quote: string;
  /** The part of a widened quote that was selected. */
  selected?: Span;
  /** The same passage as it stands in the source, if it has one, and the part of that which was selected. */
  source?: string;
  sourceSelected?: Span;
  /** The words that were selected in a translation. The quote is then the whole source of their fields. */
  translated?: string;
  /** The note is on a whole row or block. */
  whole?: boolean;
  /** The id of the element around a passage that lies in no file, row or field. */
  anchor?: string;
  /** The note of an earlier round that this one repeats, as `<round>/<number>`. */
  repeats?: string;
  /** Earlier drafts have one row in place of `rows`, and the selection's offset in place of a widened quote. */
  rowId?: string;
  span?: { start: number };
}

export function placeOf({ file, line, endLine, heading, rows, rowId, fieldPath }: Passage): NotePlace {
  return { file, line, endLine, heading, rows: rows ?? (rowId ? [rowId] : []), fieldPath };
}

/** A short name for a place: `plan.md:4-6`, `E-004, E-005`, a field path or a heading. */
export function nameOfPlace({ file, line, endLine, heading, rows, fieldPath }: NotePlace): string {
  if (file) return line ? `${file}:${line}${endLine ? `-${endLine}` : ''}` : file;
  return rows.join(', ') || (fieldPath ?? heading ?? '');
}

/** The source that a `remove` note takes out. A widened passage only says where that lies. */
function removedSourceOf({ quote, source = quote, sourceSelected = [0, Infinity] }: Passage): string {
  return source.slice(...sourceSelected);
}

export function toSidecarNote(kind: NoteKind, passage: Passage, text: string): UnnumberedNote {
  const { quote, source = quote, sourceSelected } = passage;
  const note = { kind, ...placeOf(passage), quote: isEdit(kind) ? source : quote, text };
  if (kind !== 'remove') return note;
  return { ...note, quote: removedSourceOf(passage), within: sourceSelected && source, text: '' };
}

export function passageOfSidecarNote(note: SidecarNote): Passage {
  const { number, kind, text, quote, within = '', ...place } = note;
  if (!isEdit(kind)) return { ...place, quote };
  const start = within.indexOf(quote);
  if (start === -1) return { ...place, quote, source: quote };
  const selected: Span = [start, start + quote.length];
  return { ...place, quote: within, selected, source: within, sourceSelected: selected };
}

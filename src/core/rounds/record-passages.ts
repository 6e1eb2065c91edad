// What became of a note's passage in a record.
import type { SidecarNote } from '../notes/format.js';
import { findQuote } from '../notes/text-search.js';
import { oncePerRecord, type ReportRecord } from '../report/record.js';
import { rowsOf, type TextField } from '../report/rows.js';
import { fateOf, holdsQuote, type ComparedRounds, type PassageFate } from './passage-fate.js';

const asText = (_: string, value: unknown): unknown =>
  typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;

/** The index of a record lists only its strings, but a number that has changed is a change too. */
const valuesOf = oncePerRecord((record) =>
  rowsOf(JSON.parse(JSON.stringify(record, asText)) as ReportRecord),
);

/** The fields of a record that a note is about: all of a whole row, or else those that its quote runs through. */
function fieldsOfNote(note: SidecarNote, texts: readonly TextField[], isTrusted: boolean): TextField[] {
  const inRows = texts.filter(({ rowId, key }) => key !== 'id' && rowId && note.rows.includes(rowId));
  const first = texts.find(
    ({ path, text }) => path === note.fieldPath && (isTrusted || holdsQuote(text, note)),
  );
  if (!first) return inRows.length ? inRows : texts.filter(({ text }) => holdsQuote(text, note)).slice(0, 1);
  if (holdsQuote(first.text, note)) return [first];
  const parts = note.quote.split(/\n| \| /).slice(1);
  const next = inRows.length ? inRows : texts.slice(texts.indexOf(first) + 1).slice(0, parts.length);
  return [
    ...new Set([first, ...next.filter(({ text }) => parts.some((part) => findQuote(part, text).length))]),
  ];
}

export function fateInRecord(
  note: SidecarNote,
  { earlier, current, changes, isTrusted }: ComparedRounds,
): PassageFate {
  const [before, after] = [valuesOf(earlier.record), valuesOf(current.record)];
  const fields = fieldsOfNote(note, before.texts, isTrusted);
  const rowPaths = new Set(note.rows.map((id) => changes.paths.get(before.byId.get(id)?.path ?? '')));
  const rows = [...after.byId.values()].filter(({ path }) => rowPaths.has(path)).map(({ id }) => id);
  const paths = new Set(fields.map(({ path }) => changes.paths.get(path)));
  const isWhole = !note.fieldPath && fields.length > 1;
  const kept = after.texts.filter(
    ({ path, key, rowId = '' }) => paths.has(path) || (isWhole && key !== 'id' && rows.includes(rowId)),
  );
  const textAt = (path?: string): string => kept.find((field) => field.path === path)?.text ?? '';
  const differences = [
    ...fields.map(({ path, key, text }) => ({
      name: key,
      before: text,
      after: textAt(changes.paths.get(path)),
    })),
    ...kept
      .filter(({ path }) => !paths.has(path))
      .map(({ key, text }) => ({ name: key, before: '', after: text })),
  ].filter((wording) => wording.before !== wording.after);
  const home = kept.find(({ path }) => paths.has(path));
  const isThere = note.fieldPath ? home : (rows[0] ?? home);
  const place = {
    rows: home?.rowId && !rows.length ? [home.rowId] : rows,
    fieldPath: isWhole ? undefined : home?.path,
  };
  return fateOf(differences, isThere ? place : undefined, home?.text);
}

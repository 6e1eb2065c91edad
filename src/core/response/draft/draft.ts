/** A stored draft carries this number. Changing what is stored needs a new one, and a migration. */
export const DRAFT_VERSION = 1;

/** A field's value and when it was set. A cleared field stays, as `null`, so that it outlasts older copies. */
export interface StampedValue {
  value: unknown;
  at: number;
}

export type DraftEntry = Readonly<Record<string, StampedValue>>;

/**
 * Entries by name: `<subject>@<version>`. The version is what the person saw: a question's fingerprint, or the
 * report's hash. An entry on any other version is held out of the export. A set of changes is a draft too.
 */
export type Draft = Readonly<Record<string, DraftEntry>>;

/** `null` clears a field. */
export type FieldEdits<Fields = Record<string, unknown>> = { [Field in keyof Fields]?: Fields[Field] | null };
export type Edits = Record<string, FieldEdits>;

function isBlank(value: unknown): boolean {
  return value == null || value === '' || (Array.isArray(value) && !value.length);
}

/** The fields of an entry that hold something. `inputOf` gives them with their types. */
export function fieldsOf(entry: DraftEntry = {}): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(entry).flatMap(([field, { value }]) => (isBlank(value) ? [] : [[field, value]])),
  );
}

/** Edits that leave exactly `fields` on an entry. */
export function overwrite(entry: DraftEntry | undefined, fields: FieldEdits = {}): FieldEdits {
  return { ...Object.fromEntries(Object.keys(fieldsOf(entry)).map((field) => [field, null])), ...fields };
}

/** Turns edits into changes that win over what `draft` holds, even if the clock has been set back. */
export function stamp(draft: Draft, edits: Edits, now: number): Draft {
  const entries = Object.entries(edits).map(([name, fields]) => {
    const values = Object.entries(fields).map(([field, value]) => {
      const at = Math.max(now, (draft[name]?.[field]?.at ?? 0) + 1);
      return [field, { value: value ?? null, at }] as const;
    });
    return [name, Object.fromEntries(values)] as const;
  });
  return Object.fromEntries(entries);
}

/** Values of the same instant are ordered by their text, so that every tab keeps the same one. */
function isLater(stamped: StampedValue, other: StampedValue | undefined): boolean {
  if (!other || stamped === other) return !other;
  return stamped.at === other.at
    ? JSON.stringify(stamped.value) > JSON.stringify(other.value)
    : stamped.at > other.at;
}

/** Field by field, the later value wins. Entries that do not change keep their identity. */
export function merge(draft: Draft, changes: Draft): Draft {
  const changed = Object.entries(changes).flatMap(([name, entry]) => {
    const later = Object.entries(entry).filter(([field, stamped]) => isLater(stamped, draft[name]?.[field]));
    return later.length ? [[name, { ...draft[name], ...Object.fromEntries(later) }] as const] : [];
  });
  return changed.length ? { ...draft, ...Object.fromEntries(changed) } : draft;
}

export function* valuesOf(draft: Draft): Iterable<[name: string, field: string, stamped: StampedValue]> {
  for (const [name, entry] of Object.entries(draft)) {
    for (const [field, stamped] of Object.entries(entry)) yield [name, field, stamped];
  }
}

/** Whether `part` stands in `text` as whole lines. */
function holdsLines(text: string, part: string): boolean {
  return !part.trim() || `\n${text.trim()}\n`.includes(`\n${part.trim()}\n`);
}

/** Both of two texts that were meant for one box, and neither twice. */
export function joinTexts(first = '', second = ''): string {
  if (holdsLines(first, second)) return first;
  return holdsLines(second, first) ? second : `${first}\n\n${second}`;
}

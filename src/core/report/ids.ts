const ID = '[A-Z][A-Za-z0-9]*(?:-[A-Za-z][A-Za-z0-9]*){0,4}-\\d+';

const WHOLE_ID = new RegExp(`^${ID}$`);

/** Finds ids in a sentence. Global: use it with `matchAll` or `replace`. A Korean particle may follow an id. */
export const ID_IN_TEXT = new RegExp(`(?<![\\w-])${ID}(?!\\w)`, 'g');

/** `E-001`, `P-Dir-1`: an object with such an `id` is a row, and a link target. */
export function isRowId(value: unknown): value is string {
  return typeof value === 'string' && WHOLE_ID.test(value);
}

/** A worker's own finding number, which reaches the reader only through an evidence row. */
export function isFindingId(value: string): boolean {
  return /^F-\d+$/.test(value);
}

/** `src/cart.ts:42`, `src/cart.ts:42:7` or `src/cart.ts:42-60`. */
export function isPathLine(value: string): boolean {
  return /^[^\n]*[^\s:]:\d+(?:[-:–,]\d+)*$/.test(value) && !/^\w+:\/\/|^[\d:]+$/.test(value);
}

/** `C-001`, `K-012`: the id that a row gets from its number. */
export function numberedId(prefix: string, number: number): string {
  return `${prefix}-${String(number).padStart(3, '0')}`;
}

/** Only questions are numbered across a task's runs. Any other id starts again in each. */
export function isQuestionId(value: string): boolean {
  return /^C-\d+$/.test(value);
}

/** The lists whose entries are citations. */
export const CITATION_KEYS: ReadonlySet<string> = new Set([
  'evidenceRefs',
  'supportingEvidence',
  'decisionRefs',
]);

/** Even in a carried question, these lists name rows of the report that holds them. */
export function citesThisRun(key: string): boolean {
  return CITATION_KEYS.has(key) || key === 'checkRefs';
}

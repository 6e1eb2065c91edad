import { split } from 'change-case';
import { fieldNames } from '../labels/field-names.js';
import type { Label } from '../labels/label.js';

const NAMES = new Map(Object.entries<Label>(fieldNames));
const RANKS = new Map([...NAMES.keys()].map((key, rank) => [key, rank]));

const ACRONYM = /^(?:api|ci|cli|cpu|db|html|http|id|json|pr|qa|sha|sla|slo|sql|ttl|ui|url|usd)$/;

/** A report names its fields like `retryBudget`. Any other key, such as `NODE_ENV` or `react-dom`, is data. */
export function isFieldName(key: string): boolean {
  return key.length <= 80 && /^[a-z][A-Za-z0-9]*$/.test(key);
}

function wordOf(word: string): string {
  const lower = word.toLowerCase();
  if (ACRONYM.test(lower)) return word.toUpperCase();
  if (lower.endsWith('s') && ACRONYM.test(lower.slice(0, -1))) return `${word.slice(0, -1).toUpperCase()}s`;
  return /^[A-Z]{2,}/.test(word) ? word : lower;
}

export function sameInAll(text: string): Label {
  return { en: text, ko: text };
}

function spelledOut(name: string): Label {
  const words = split(name).map(wordOf).join(' ');
  return sameInAll(words.charAt(0).toUpperCase() + words.slice(1));
}

/** A heading or label for a field. Beside a key that is data, as `react` beside `react-dom`, an unknown key is too. */
export function keyTitle(key: string, amongData = false): Label {
  const known = NAMES.get(key);
  if (known) return known;
  if (key.trim() === '') return sameInAll(`“${key}”`);
  // Such as `p95` or `i18n`.
  const isAbbreviation = /^[a-z]+\d[a-z\d]*$/.test(key);
  return amongData || isAbbreviation || !isFieldName(key) ? sameInAll(key) : spelledOut(key);
}

/** Known fields have one order, however the file was written; unknown ones follow in the author's. */
export function inReadingOrder<T extends { key: string }>(fields: readonly T[]): T[] {
  return fields.toSorted(
    (one, other) => (RANKS.get(one.key) ?? RANKS.size) - (RANKS.get(other.key) ?? RANKS.size),
  );
}

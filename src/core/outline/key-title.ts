import { fieldNames } from '../labels/field-names.js';
import type { Label } from '../labels/label.js';

const NAMES = new Map(Object.entries<Label>(fieldNames));
const RANKS = new Map([...NAMES.keys()].map((key, rank) => [key, rank]));

/** `retryBudget`, `retry_budget` or `retry-budget`. Any other key (a path, an id, a phrase) is data. */
const IDENTIFIER = /^[A-Za-z][A-Za-z0-9]*(?:[_-][A-Za-z][A-Za-z0-9]*)*$/;
const WORD_START = /[_-]|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/;
const ACRONYM = /^(?:api|ci|cli|cpu|db|html|http|id|json|pr|qa|sha|sla|slo|sql|ttl|ui|url|usd)$/;

function wordOf(word: string): string {
  const lower = word.toLowerCase();
  if (ACRONYM.test(lower)) return word.toUpperCase();
  if (lower.endsWith('s') && ACRONYM.test(lower.slice(0, -1))) return `${word.slice(0, -1).toUpperCase()}s`;
  return /^[A-Z]{2,}/.test(word) ? word : lower;
}

export function sameInAll(text: string): Label {
  return { en: text, ko: text };
}

/** A heading or label for a field. */
export function keyTitle(key: string): Label {
  const known = NAMES.get(key);
  if (known) return known;
  if (key.trim() === '') return sameInAll(`“${key}”`);
  if (key.length > 80 || !IDENTIFIER.test(key)) return sameInAll(key);
  const words = key.split(WORD_START).map(wordOf).join(' ');
  return sameInAll(words.charAt(0).toUpperCase() + words.slice(1));
}

/** Known fields have one order, however the file was written; unknown ones follow in the author's. */
export function inReadingOrder<T extends { key: string }>(fields: readonly T[]): T[] {
  return fields.toSorted(
    (one, other) => (RANKS.get(one.key) ?? RANKS.size) - (RANKS.get(other.key) ?? RANKS.size),
  );
}

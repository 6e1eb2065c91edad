import { isDataKey } from './field-keys.js';
import { isNullLiteral } from '../json/json-value.js';
import type { ReportRecord } from './record.js';
import { rowsOf } from './rows.js';

/** Keys under which one English word is a word. Under any other it is a token, such as `High`. */
const WORD_KEY = /^(?:answer|name|title|label|statement|text|summary|description|rationale|note|reason)$/;

const DATE_WITH_TIME = /^\d{4}-\d\d-\d\d[ T][\d:.]+ ?(?:[A-Z]{1,4}|[+-][\d:]+)?$/;
const ONE_CODE_SPAN = /^`[^`]*`$/;

function isProse(key: string, value: string): boolean {
  const text = value.trim();
  if (!/\p{L}/u.test(text) || ONE_CODE_SPAN.test(text) || DATE_WITH_TIME.test(text)) return false;
  if (isNullLiteral(text)) return key === 'answer';
  if (/\s/.test(text)) return true;
  // What is left is one word, or a sentence in a script without spaces, or else a token, path or hash.
  if (/[^\p{ASCII}]/u.test(text)) return !/[/\\].*\.\w+(?::\d+)?$/.test(text.slice(-300));
  return WORD_KEY.test(key) && /^[A-Za-z][a-z]+(?:-[a-z]+)?[.!?]?$/.test(text);
}

/** A record's prose by field path, in the record's order: never ids, enums, paths, citations, dates or hashes. */
export function translatableStrings(record: ReportRecord): Map<string, string> {
  const strings = new Map<string, string>();
  for (const { path, key, text } of rowsOf(record).texts) {
    if (isProse(key, text) && !isDataKey(key)) strings.set(path, text);
  }
  return strings;
}

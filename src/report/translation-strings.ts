import { childPath } from './field-path.js';
import { CITATION_KEYS } from './ids.js';
import { isNullLiteral, isObject } from './json-value.js';

/** Keys whose values are data even when they hold spaces: enums, names of people and tools, earlier answers. */
const DATA_KEYS: ReadonlySet<string> = new Set([
  ...CITATION_KEYS,
  'id',
  'kind',
  'status',
  'blocks',
  'disposition',
  'classification',
  'taskKey',
  'verdictToken',
  'userInput',
  'carriedFrom',
  'sourceItems',
  'reportOwner',
  'reportAuthor',
  'leadModel',
  'worker',
  'model',
  'path',
  'paths',
  'file',
  'files',
  'command',
  'commands',
]);
const DATA_KEY_ENDING =
  /[a-z](?:Ids?|Refs?|Commands?|Hash|Sha\d*|Url)$|^(?:source|report|data|file)(?:File|Path)$/;

/** Keys whose values are read as words even when there is only one, in lower case. */
const WORD_KEYS: ReadonlySet<string> = new Set([
  'answer',
  'title',
  'statement',
  'text',
  'summary',
  'rationale',
]);

const DATE_WITH_TIME = /^\d{4}-\d\d-\d\d[ T][\d:.]+ ?(?:[A-Z]{1,4}|[+-][\d:]+)?$/;
const ONE_CODE_SPAN = /^`[^`]*`$/;

function isProse(key: string, value: string): boolean {
  const text = value.trim();
  if (!/\p{L}/u.test(text) || ONE_CODE_SPAN.test(text) || DATE_WITH_TIME.test(text)) return false;
  if (isNullLiteral(text)) return key === 'answer';
  if (/\s/.test(text)) return true;
  // What is left is one word, or a sentence in a script without spaces, or else a token, path or hash.
  if (/[^\p{ASCII}]/u.test(text)) return !/[/\\].*\.\w+(?::\d+)?$/.test(text.slice(-300));
  return (WORD_KEYS.has(key) ? /^[A-Za-z][a-z]+[.!?]?$/ : /^[A-Z][a-z]+(?:-[a-z]+)*[.!?]?$/).test(text);
}

/** A record's prose by field path, in the record's order: never ids, enums, paths, citations, dates or hashes. */
export function translatableStrings(record: unknown): Map<string, string> {
  const strings = new Map<string, string>();
  function collect(value: unknown, path: string, key: string): void {
    if (typeof value === 'string') {
      if (!DATA_KEYS.has(key) && !DATA_KEY_ENDING.test(key) && isProse(key, value)) strings.set(path, value);
    } else if (Array.isArray(value)) {
      value.forEach((item, index) => collect(item, childPath(path, index), key));
    } else if (isObject(value)) {
      for (const name of Object.keys(value)) collect(value[name], childPath(path, name), name);
    }
  }
  collect(record, '', '');
  return strings;
}

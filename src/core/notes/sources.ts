import type { Report } from '../report/load.js';
import { rowsOf } from '../report/rows.js';

/** The id of the element in which a page holds its `Sources`. */
export const SOURCES_ID = 'note-sources';

/** The texts that suggested edits are made on: by file name in a Markdown plan, and by field path in a record. */
export type Sources = Record<string, string>;

/** Without any of these, a field reads on the page just as it is written. */
const MAY_DIFFER = /[*`[\\<>|#~\n\r\t]|^\s|^[-+]|^\d+[.)]| {2}/;

export function sourcesOf({ markdown, record }: Report): Sources {
  if (markdown) return Object.fromEntries(markdown.files.map(({ name, text }) => [name, text]));
  const fields = rowsOf(record).texts.filter(({ text }) => MAY_DIFFER.test(text));
  return Object.fromEntries(fields.map(({ path, text }) => [path, text]));
}

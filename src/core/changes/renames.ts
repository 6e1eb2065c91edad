// Ids and numbers that shifted because something was put in or taken out before them.
import { PLAN_ID_IN_TEXT } from '../markdown/rows.js';
import { ID_IN_TEXT } from '../report/ids.js';

/** The new name of each renumbered row, stage or section, such as `E-005` for `E-004` or `Task 4` for `Task 3`. */
export type Renames = ReadonlyMap<string, string>;

const NUMBER = String.raw`\d+(?:\.\d+)*[a-z]?(?!\w)`;

/** An id, or a word with a number. */
const NAME = new RegExp(`${ID_IN_TEXT.source}|${PLAN_ID_IN_TEXT.source}|\\b[A-Z][a-z]+ ${NUMBER}`, 'g');

/** The name or bare number that a heading, item or row starts with, after any of its markers. */
export const OPENING_NAME = new RegExp(String.raw`^((?:[\s#|*_[-]|[x ]\])*)(${NAME.source}|${NUMBER})`);

/** For matching two versions before it is known what was renumbered. */
export const withoutNumbers = (text: string): string =>
  text.replace(NAME, (name) => name.replace(/\d+/g, '0'));

/** Whether the texts differ only in names that were renumbered. */
export function differsByRenames(before: string, after: string, renames: Renames): boolean {
  if (renames.size === 0 || before.replace(NAME, '\0') !== after.replace(NAME, '\0')) return false;
  const names = after.match(NAME) ?? [];
  return (before.match(NAME) ?? []).every(
    (name, index) => name === names[index] || renames.get(name) === names[index],
  );
}

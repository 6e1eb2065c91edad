import type { MarkdownRow } from './plan.js';
import type { TextRun } from './scan.js';

/** `FR-003`, `T012`, `R3`, `AC-1.2` or `T014a`. */
const ID = String.raw`[A-Z]{1,6}(?:-[A-Z]{1,6}){0,2}-?\d{1,5}(?:\.\d{1,3})*[a-z]?(?![\w-]|\.\d)`;

/** Finds the ids of a Markdown plan in a sentence. Global: use it with `matchAll` or `replace`. */
export const PLAN_ID_IN_TEXT = new RegExp(String.raw`(?<![\w-])${ID}`, 'g');

const OPENING_ID = new RegExp(String.raw`^(?:\[[ xX]\]\\?\*?\s+)?[*_\x60[]{0,3}(${ID})`);

/** Each heading, list item, table row and bold lead that opens with an id. The id may open others too. */
export function rowCandidates(texts: readonly TextRun[]): MarkdownRow[] {
  return texts.flatMap(({ holder, opens, text, line, endLine }) => {
    if (!opens || (holder === 'paragraph' && !text.startsWith('**'))) return [];
    const id = OPENING_ID.exec(text)?.[1];
    return id ? [{ id, kind: holder, line, endLine }] : [];
  });
}

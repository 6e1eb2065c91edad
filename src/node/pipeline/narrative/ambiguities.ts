// Forms that are valid YAML, but that a writer more likely meant as text. The reader refuses them, and our own
// writer avoids them.
import { isObject } from '../../../core/json/json-value.js';

/** `\n` after a sentence and before the next, or before a list's item. No path or pattern looks like that. */
const CLEAR_BREAK = String.raw`(?<=[\p{L}\p{N}]{2}[)\x60']?[.!?:])(?:\\n)+(?=[\p{Lu}\p{Lo}]|"$)|(?<=[^\s"'\x60])(?:\\n)+(?=[-*] |\d+\. )`;

const ESCAPE = new RegExp(String.raw`${CLEAR_BREAK}|\\["\\\r\n]|\\u[\da-fA-F]{4}|(\\.)`, 'gsu');

/** In a double-quoted text with its quotes, the first escape that may be a typed backslash, as in `C:\new`. */
export function doubtfulEscapeIn(quoted: string): RegExpExecArray | undefined {
  for (const match of quoted.matchAll(ESCAPE)) if (match[1]) return match;
  return undefined;
}

/** The same JSON string, with each doubtful escape as `\uXXXX`. */
export function withClearEscapes(quoted: string): string {
  return quoted.replace(ESCAPE, (escape, doubtful?: string) =>
    doubtful
      ? `\\u${(JSON.parse(`"${escape}"`) as string).charCodeAt(0).toString(16).padStart(4, '0')}`
      : escape,
  );
}

/** Whether the only key of a list's item may start a sentence: it is no field's name, or it stands among texts. */
export const mayBeSentence = (key: string, isAmongTexts: boolean): boolean =>
  isAmongTexts || !/^[a-z_]\w*$/.test(key);

/** The key of an item that may be a sentence with a colon, such as `- Warning: do not run twice`. */
export function sentenceKeyOf(item: unknown, isAmongTexts: boolean): string | undefined {
  const [first, second] = isObject(item) ? Object.entries(item) : [];
  if (!first || second || (typeof first[1] === 'object' && first[1] !== null)) return undefined;
  return mayBeSentence(first[0], isAmongTexts) ? first[0] : undefined;
}

export const hasText = (list: readonly unknown[]): boolean => list.some((item) => typeof item === 'string');

/** Whether the comma between two unquoted items in brackets may lie inside one text: `1,000 rows` or `f(a, b)`. */
export function commaMayBeText(before: string, gap: string, after: string): boolean {
  if (/\([^)]*$/.test(before.slice(-200))) return true;
  if (gap !== ',' || !/\d$/.test(before) || !/^\d/.test(after)) return false;
  return /^(?:0\d|\d{3}$)/.test(after) || !/^[\d.-]+$/.test(before + after);
}

/** How far around a backslash or an entity the rules look, so that they stay linear. */
const REACH = 120;

/** A drive, a backslash that escapes no markup, or a sign of a regular expression. */
const PATH_OR_PATTERN =
  /[A-Za-z]:\\|^[.~%]+\\|%\\|\\(?![*_`~[\]])|[$^+{]|\.\*|\\[*_]\.\w|\\_[_]|\w\\_\w*\.\w/;

/** The escaped marks that open a word, as in `\*star\*`. Brackets need a phrase: `\[ERROR\]` is a pattern. */
const ESCAPED_OPENER: Readonly<Record<string, RegExp>> = {
  '*': /(?:^|[\s("'])\\\*|\d\\\*\d/,
  _: /\\_/,
  '`': /(?:^|[\s("'])\\`/,
  '~': /(?:^|[\s("'])\\~|\d\\~\d/,
  '[': /\\\[\p{L}+ [\p{L} ]+\\\]/u,
  ']': /\\\[\p{L}+ [\p{L} ]+\\\]/u,
};

/** `\#`, `\-` or `1\.` where a line would otherwise begin with a marker. */
const AT_LINE_START = /(?<=^|\n)\\(?:#+|[-+>]) |(?<=(?:^|\n)\d{1,9})\\[.)] /y;

/** Whether the backslash at `index` only keeps the next character from being markup. */
export function isPlainEscape(text: string, index: number): boolean {
  AT_LINE_START.lastIndex = index;
  if (AT_LINE_START.test(text)) return true;
  const opener = ESCAPED_OPENER[text.charAt(index + 1)];
  if (!opener) return false;
  const [before, after] = [text.slice(Math.max(0, index - REACH), index), text.slice(index, index + REACH)];
  const word = `${before.split(/\s/).pop()}${after.split(/\s/, 1)[0]}`;
  return !PATH_OR_PATTERN.test(word) && opener.test(before + after);
}

/** Someone who types a bare `<` or `&`, or speaks of escaping, is quoting the entity. */
const QUOTES_ENTITIES = /<(?!br)|&(?!#?\w+;)|escap|entit|encod|decod|literal|html|이스케이프|엔티티|인코딩/i;

/** Whether the entity at `index` is used for its character, not spoken of. */
export function isPlainEntity(text: string, index: number): boolean {
  const around = text.slice(Math.max(0, index - REACH), index + REACH);
  return !QUOTES_ENTITIES.test(around.replace(/&#?\w*$/, ''));
}

import { around, asText, type Rules } from './rule.js';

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

/** Whether the backslash at `offset` only keeps the next character from being markup. */
function isPlainEscape(text: string, offset: number): boolean {
  AT_LINE_START.lastIndex = offset;
  if (AT_LINE_START.test(text)) return true;
  const [before, after] = around(text, offset, REACH);
  const word = `${before.split(/\s/).pop()}${after.split(/\s/, 1)[0]}`;
  return !PATH_OR_PATTERN.test(word) && Boolean(ESCAPED_OPENER[after.charAt(1)]?.test(before + after));
}

const VISIBLE_ENTITY =
  /^&(?:[a-z]{2,8}|#(?:3[3-9]|[4-9]\d|1[01]\d|12[0-6]|1[6-9]\d|8[24-9][1-9]\d)|#x[2-7][\da-e]);$/i;

/** Someone who types a bare `<` or `&`, or speaks of escaping, is quoting the entity. */
const QUOTES_ENTITIES = /<(?!br)|&(?!#?\w+;)|escap|entit|encod|decod|literal|html|이스케이프|엔티티|인코딩/i;

export const escapeRules: Rules = {
  characterEscape({ start, end, inside }, { text }) {
    if (text[start + 1] === '|' && inside.includes('tableCell')) return [];
    // A backtick after a path's last backslash still opens code.
    return isPlainEscape(text, start) ? [] : asText(start, text[start + 1] === '`' ? start + 1 : end);
  },

  characterReference({ start, end }, { text }) {
    const nearby = around(text, start, REACH)
      .join('')
      .replace(/&#?\w*$/, '');
    return VISIBLE_ENTITY.test(text.slice(start, end)) && !QUOTES_ENTITIES.test(nearby) ? [] : asText(start);
  },

  /** A backtick that stands for an apostrophe, as in don`t, opens nothing. */
  inlineCode({ start }, { text }) {
    return /^[a-z]`(?:t|s|re|ll|ve)\s/i.test(text.slice(Math.max(0, start - 1), start + 4))
      ? asText(start)
      : [];
  },
};

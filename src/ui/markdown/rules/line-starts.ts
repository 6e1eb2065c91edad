import { around, asText, restOfLine, type Rule, type Rules } from './rule.js';

/** Whether a marker is one often shows only in the lines around it. */
const REACH = 3000;
const STARTS_WITH_NUMBER = /^[$€£₩]?\.?\d/;

/** The other lines near the one at `offset`. */
function linesNear(text: string, offset: number): string {
  const [before, after] = around(text, offset, REACH);
  return before.slice(0, before.lastIndexOf('\n') + 1) + after.slice(restOfLine(after, 0).length);
}

/** `2026. 5. 17.` is a date, `007.` a name, and a lone `404.` ends a sentence. */
function isPlainNumber(marker: string, words: string, others: string): boolean {
  if (/^\d{1,2}\.(?:\s|$)/.test(words) || /^0\d/.test(marker)) return false;
  const number = parseInt(marker);
  if (number < 100) return number === 1 || /^[ \t>]*\d+[.)][ \t]+\S/m.test(others);
  return [number - 1, number + 1].some((fellow) => others.includes(`${fellow}${marker.at(-1)} `));
}

/** `* * * * *` is a schedule, and a lone `- 5` a number. */
function isPlainBullet(marker: string, words: string, others: string): boolean {
  if (/^[-+*](?:\s|$)|^\*\//.test(words)) return false;
  if (marker === '+') return /^[ \t>]*\+[ \t]+\S/m.test(others);
  return !STARTS_WITH_NUMBER.test(words) || /^[ \t>]*(?:[-+*]|\d+[.)])[ \t]+\S/m.test(others);
}

/** `- old` beside `+ new`, equally indented. */
function isInDiff(text: string, offset: number): boolean {
  const [before, after] = around(text, offset, REACH);
  const indent = before.slice(before.lastIndexOf('\n') + 1);
  const opposite = `\n${indent}${after[0] === '+' ? '-' : '+'} `;
  const above = `\n${before.slice(0, -indent.length - 1)}`;
  return (
    above.startsWith(opposite, above.lastIndexOf('\n')) || after.startsWith(opposite, after.indexOf('\n'))
  );
}

const listItem: Rule = ({ start }, { text }) => {
  const [, marker = '', words = ''] = /^(\S+)\s*(.*)/s.exec(restOfLine(text, start)) ?? [];
  if (!words || (/[-+]/.test(marker) && isInDiff(text, start))) return asText(start);
  const isPlain = /^\d/.test(marker) ? isPlainNumber : isPlainBullet;
  return isPlain(marker, words, linesNear(text, start)) ? [] : asText(start);
};

const RULE = /^(?:-{3,}|\*{3,}|_{3,}|- - -|\* \* \*)\s*$/;

/** Tildes also decorate and underline, so they open a fence only as `~~~` with at most a language. */
const FENCE = /^(?:`|~{3,4}\w*\s*$)/;

export const lineStartRules: Rules = {
  listItem,

  /** `>= 2`, `>5` and `>>> prompt`. */
  blockQuotePrefix: ({ start }, { text }) =>
    /^>(?![>=]{2})(?:[\s>\p{L}*`]|$)/u.test(text.slice(start, start + 3)) ? [] : asText(start),

  /** Alone, `> 5 retries` is a comparison. */
  blockquote({ node, start, end }, { text }) {
    const quoted = text.slice(start, end).replace(/^[>\s]+/, '');
    const isList = node.type === 'blockquote' && node.children[0]?.type === 'list';
    const hasWords =
      isList || quoted.split(/\n[>\s]*/).some((line) => line && !STARTS_WITH_NUMBER.test(line));
    return hasWords ? [] : asText(start);
  },

  /** `# of retries` and `# a shell comment` are not headings, and a `#` at the end is text. */
  heading({ start, end }, { text }) {
    const line = text.slice(start, end).trimEnd();
    if (!/^(?:#{2,6} +\S|# +[^\sa-z=:])/.test(line)) return asText(start);
    return line.endsWith('#') ? asText(start + line.length - 1) : [];
  },

  /** A field that is only `---` or `***` is a value, such as a hidden password. */
  thematicBreak({ start, end }, { text }) {
    const line = text.slice(start, end);
    return RULE.test(line) && (start > 0 || line.trim() !== text.trim()) ? [] : asText(start, end);
  },

  /** A fence with nothing after it opens nothing. */
  code({ start }, { text }) {
    const line = restOfLine(text, start);
    const opens = FENCE.test(line) && /\S/.test(text.slice(start + line.length));
    return opens ? [] : asText(start, start + line.search(/[^`~]|$/));
  },

  /** The later lines of a paragraph keep their indentation. */
  linePrefix: ({ start, end, inside }, { text }) =>
    inside.includes('paragraph') && end - start > 1 && text[end] !== '>' ? asText(start) : [],
};

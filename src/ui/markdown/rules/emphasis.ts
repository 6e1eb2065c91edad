import { asText, type Rule, type Rules } from './rule.js';

/** A whole run of `*`, `_` or `~`. */
interface Run {
  start: number;
  end: number;
  marker: string;
}

interface Usage {
  /** What may stand before and after an opening run, then before and after a closing one. */
  opens: [before: RegExp, after: RegExp];
  closes: [before: RegExp, after: RegExp];
  /** What lies between two runs when they are code rather than emphasis. */
  isCode?: RegExp;
}

const WORD_START = /^$|[\s([{"'*_~>“‘「『（—–·→]/;
const WORDS_FOLLOW = /^[A-Za-z\d"'([`*~$#<\u00a1-\u2fff\u3001-\uffff]/;
const WORD_END = /^(?:$|[\s)\]}"'*_~<,;\u0080-\uffff]|[.:!?](?![A-Za-z\d*/]))/;

const STAR: Usage = {
  opens: [WORD_START, WORDS_FOLLOW],
  closes: [/[^\s/\\_([{<=@-]/, new RegExp(`${WORD_END.source}|^-[a-z]`)],
  isCode: /^args\b.|(?:[\s(^]\.|-\w\]|\\\w|\$)$|[=;]|\s(?:char|int|void|float|double|\w+_t)$/,
};
const STARS: Usage = {
  opens: [/^$|[^A-Za-z\d\\)\]]/, /^(?![\s)\]},;]|\/\*|$)/],
  closes: [/[^\s\\([{]/, /^(?!\d|\/\*(?!\*)|\*)/],
  isCode: /^kwargs\b.|^[/.].*\/$|\s\S*\/$|^\/\S*\*|^[-/.]+$/s,
};
const UNDERSCORE: Usage = {
  opens: [WORD_START, WORDS_FOLLOW],
  closes: [/[^\s/\\*([{<>=@-]/, WORD_END],
  isCode: /^[A-Za-z\d]+_|=|\s(?:class|type|id|from|lambda)$/,
};
const UNDERSCORES: Usage = { ...UNDERSCORE, isCode: /^[!-~]+$|^[A-Za-z\d]+_|=/ };
const TILDES: Usage = {
  opens: [WORD_START, /^[^\s)\]},;]/],
  closes: [/\S/, /^(?![A-Za-z\d])/],
};

const USAGES: Readonly<Record<string, Usage>> = {
  '*': STAR,
  '**': STARS,
  '***': STARS,
  _: UNDERSCORE,
  __: UNDERSCORES,
  ___: UNDERSCORES,
  '~~': TILDES,
};

function runAt(text: string, offset: number): Run {
  let [start, end] = [offset, offset];
  while (text[start - 1] === text[offset] && text[start - 2] !== '\\') start--;
  while (text[end] === text[offset]) end++;
  return { start, end, marker: text.slice(start, end) };
}

function stands(text: string, { start, end, marker }: Run, role: 'opens' | 'closes'): boolean {
  const [before, after] = [text.charAt(start - 1), text.slice(end, end + 3)];
  const sides = USAGES[marker]?.[role];
  // `"*"` speaks of the sign itself.
  if (!sides || /^(?:""|''|\(\))/.test(before + after)) return false;
  return sides[0].test(before) && sides[1].test(after);
}

function isPair(text: string, opener: Run, closer: Run): boolean {
  const inner = text.slice(opener.end, closer.start);
  // Only a run of three may be shared, as in `**a *b***`.
  const isUneven = opener.marker.length + closer.marker.length === 3;
  // `**API**s` is bold, but `**kwargs and x**y` is not.
  const endsInsideWord = /[A-Za-z(]/.test(text.charAt(closer.end)) && /\s[A-Za-z\d]$/.test(inner.slice(-2));
  // `src/**/a` is a glob, but `**a**/**b**` is two bold words.
  const inPath = text[opener.start - 1] === '/' && /^[/.]/.test(inner);
  // `*_test and test_*` are two globs, but `**_a b_**` is emphasis in bold.
  const around = `${text.slice(Math.max(0, opener.start - 2), opener.start)}|${text.slice(closer.end, closer.end + 2)}`;
  const inGlob = opener.marker === '_' && /(?<!\*)\*\||\|\*(?!\*)/.test(around);
  return !isUneven && !endsInsideWord && !inPath && !inGlob && !USAGES[closer.marker]?.isCode?.test(inner);
}

/** Emphasis stands at the edges of words. The rest is globs, products, pointers and names such as `__init__`. */
const emphasis: Rule = ({ start, end }, { text }) => {
  const [opener, closer] = [runAt(text, start), runAt(text, end - 1)];
  const [opens, closes] = [stands(text, opener, 'opens'), stands(text, closer, 'closes')];
  if (opens && closes && isPair(text, opener, closer)) return [];
  if (text[start] === '_' && opener.marker === closer.marker)
    return [...asText(opener.start, opener.end), ...asText(closer.start, closer.end)];
  // The other run may yet find its real partner.
  const stray = !opens || closes || stands(text, closer, 'opens') ? opener : closer;
  return asText(stray.start, stray.end);
};

/** Markdown lets no word follow these at once, as in `**Note:**this` and `_이것_도`. */
const CLOSER_BEFORE_WORD = /(?<=[\p{L}\d][:.!?)])\*\*(?=[A-Za-z])|(?<=[\p{L}\d])__?(?=[가-힣])/gu;

const unpaired: Rule = ({ node, start, end }, { text }) => {
  if (node.type !== 'text' || !/[*_]/.test(node.value)) return [];
  const closers = [...text.slice(start, end).matchAll(CLOSER_BEFORE_WORD)];
  return closers.map(({ 0: marker, index }) => [start + index + marker.length, 'end-word']);
};

export const emphasisRules: Rules = { emphasis, strong: emphasis, delete: emphasis, text: unpaired };

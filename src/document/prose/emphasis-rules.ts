/** A run of `*`, `_` or `~` in a text. */
export interface Run {
  start: number;
  end: number;
  marker: string;
}

interface Rule {
  /** What may stand before and after an opening run, then before and after a closing one. */
  opens: [before: RegExp, after: RegExp];
  closes: [before: RegExp, after: RegExp];
  /** What lies between two runs when they are code rather than emphasis. */
  isCode?: RegExp;
}

const WORD_START = /^$|[\s([{"'*_~>“‘「『（—–·→]/;
const WORDS_FOLLOW = /^[A-Za-z\d"'([`*~$#<\u00a1-\u2fff\u3001-\uffff]/;
const WORD_END = /^(?:$|[\s)\]}"'*_~<,;\u0080-\uffff]|[.:!?](?![A-Za-z\d*/]))/;

const STAR: Rule = {
  opens: [WORD_START, WORDS_FOLLOW],
  closes: [/[^\s/\\_([{<=@-]/, new RegExp(`${WORD_END.source}|^-[a-z]`)],
  isCode: /^args\b.|(?:[\s(^]\.|-\w\]|\\\w|\$)$|[=;]|\s(?:char|int|void|float|double|\w+_t)$/,
};
const STARS: Rule = {
  opens: [/^$|[^A-Za-z\d\\)\]]/, /^(?![\s)\]},;]|\/\*|$)/],
  closes: [/[^\s\\([{]/, /^(?!\d|\/\*(?!\*)|\*)/],
  isCode: /^kwargs\b.|^[/.].*\/$|\s\S*\/$|^\/\S*\*|^[-/.]+$/s,
};
const UNDERSCORE: Rule = {
  opens: [WORD_START, WORDS_FOLLOW],
  closes: [/[^\s/\\*([{<>=@-]/, WORD_END],
  isCode: /^[A-Za-z\d]+_|=|\s(?:class|type|id|from|lambda)$/,
};
const UNDERSCORES: Rule = { ...UNDERSCORE, isCode: /^[!-~]+$|^[A-Za-z\d]+_|=/ };
const TILDES: Rule = {
  opens: [WORD_START, /^[^\s)\]},;]/],
  closes: [/\S/, /^(?![A-Za-z\d])/],
};

const RULES: Readonly<Record<string, Rule>> = {
  '*': STAR,
  '**': STARS,
  '***': STARS,
  _: UNDERSCORE,
  __: UNDERSCORES,
  ___: UNDERSCORES,
  '~~': TILDES,
};

/** Longer emphasis than this is two stray marks, and looking for it would not be linear. */
const MAX_SPAN = 2000;

function stands(text: string, { start, end }: Run, [before, after]: [RegExp, RegExp]): boolean {
  return before.test(text.charAt(start - 1)) && after.test(text.slice(end, end + 3));
}

/** `"*"` speaks of the sign itself. */
function isQuoted(text: string, { start, end }: Run): boolean {
  return /^(?:""|''|\(\))$/.test(text.charAt(start - 1) + text.charAt(end));
}

function isPair(text: string, opener: Run, closer: Run, rule: Rule): boolean {
  if (closer.start - opener.end > MAX_SPAN) return false;
  const inner = text.slice(opener.end, closer.start);
  // `**API**s` is bold, but `**kwargs and x**y` is not.
  const endsInsideWord = /[A-Za-z(]/.test(text.charAt(closer.end)) && /\s[A-Za-z\d]$/.test(inner.slice(-2));
  // `src/**/a` is a glob, but `**a**/**b**` is two bold words.
  const inPath = text[opener.start - 1] === '/' && /^[/.]/.test(inner);
  // `*_test and test_*` are two globs, but `**_a b_**` is emphasis in bold.
  const around = `${text.slice(Math.max(0, opener.start - 2), opener.start)}|${text.slice(closer.end, closer.end + 2)}`;
  const inGlob = opener.marker === '_' && /(?<!\*)\*\||\|\*(?!\*)/.test(around);
  return !endsInsideWord && !inPath && !inGlob && !rule.isCode?.test(inner);
}

/**
 * The runs that are plainly emphasis: they stand at the edges of words and have a partner. The rest
 * are globs, products, pointers and names such as `__init__`. Gives each one's start, and where its
 * emphasis ends.
 */
export function emphasisRuns(text: string, runs: readonly Run[]): Map<number, number> {
  const kept = new Map<number, number>();
  const waiting = new Map<string, Run>();
  for (const run of runs) {
    const rule = RULES[run.marker];
    if (!rule || isQuoted(text, run)) continue;
    const partners = stands(text, run, rule.closes) ? partnersOf(run.marker, waiting) : [];
    if (partners.length > 0 && partners.every((opener) => isPair(text, opener, run, rule))) {
      for (const opener of partners) {
        kept.set(opener.start, run.end).set(run.start, run.end);
        waiting.delete(opener.marker);
        const rest = opener.marker.slice(run.marker.length);
        if (rest) waiting.set(rest, { ...opener, marker: rest });
      }
    } else if (stands(text, run, rule.opens)) {
      waiting.set(run.marker, run);
    } else if (run.marker[0] === '_') {
      for (const opener of partners) waiting.delete(opener.marker);
    }
  }
  return kept;
}

/** A run of three may be shared by a run of one and a run of two, as in `**a *b***`. */
function partnersOf(marker: string, waiting: ReadonlyMap<string, Run>): Run[] {
  const sign = marker.charAt(0);
  const whole = waiting.get(marker) ?? waiting.get(sign.repeat(3));
  if (whole) return [whole];
  const [one, two] = [waiting.get(sign), waiting.get(sign + sign)];
  return marker.length === 3 && one && two ? [one, two] : [];
}

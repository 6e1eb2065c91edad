import { squeeze, type Span } from './text-search.js';

/** Markup that holds letters or digits, or that opens a line, and could so be mistaken for the text after it. */
const MARKUP = new RegExp(
  [
    /(?<=^[ \t>]*)(?:```|~~~).*/,
    /(?<=^[ \t>*+-]{0,80})(?:\d+[.)]|[-*+]|#+)(?=\s)(?: +\[[ xX]\])?/,
    /(?<=^[ \t>|]*)(?::?-+:? *\| *)+[ :-]*$/,
    /(?<=!\[)[^\]\n]+/,
    /\]\((?:[^()\n]|\([^()\n]*\))*\)|\]\[[^\]\n]*\]/,
    /<\/?[a-z]+[^<>\n]*>|\[![A-Z]+\]|\[\^[^\]\s]+\]:?/,
    // eslint-disable-next-line no-control-regex -- ANSI colour codes
    /\x1b\[[\d;]*[A-Za-z]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'my',
);

/** Bars part the cells of a table in both texts, but not in the same places. */
const VISIBLE = /[^\s|]+/g;
const LOOK_AHEAD = 8;
const MOST_SKIPPED = 400;

/**
 * The source offset of each character of `rendered`, or -1 for one that the source does not hold there. The page has no
 * Markdown parser, but rendering only leaves markup out, so the two texts can be walked side by side.
 */
export function align(rendered: string, source: string): number[] {
  const [shown, written] = [squeeze(rendered, VISIBLE), squeeze(source, VISIBLE)];
  const offsets = new Array<number>(rendered.length).fill(-1);
  for (let [at, from] = [0, 0]; at < shown.text.length && from < written.text.length;) {
    const character = written.text[from] ?? '';
    MARKUP.lastIndex = written.offsets[from] ?? 0;
    const markup = MARKUP.exec(source)?.[0].replace(/[\s|]/g, '');
    if (markup && !isShown(markup, shown.text.slice(at), written.text.slice(from))) from += markup.length;
    else if (character === shown.text[at]) offsets[shown.offsets[at++] ?? 0] = written.offsets[from++] ?? 0;
    else if (!/[\p{L}\p{N}]/u.test(character)) from++;
    else {
      // One of the texts has words of its own, such as an image's description or a footnote's number.
      const skipped = written.text
        .slice(from, from + MOST_SKIPPED)
        .indexOf(shown.text.slice(at, at + LOOK_AHEAD));
      if (skipped > 0) from += skipped;
      else at++;
    }
  }
  return offsets;
}

function sharedStart(one: string, other: string, most: number): number {
  let length = 0;
  while (length < most && length < one.length && one[length] === other[length]) length++;
  return length;
}

/** Whether what looks like markup is text, as it is in code. `- -5` shows one dash, which is the second. */
function isShown({ length }: string, shown: string, written: string): boolean {
  const most = length + LOOK_AHEAD;
  const withIt = sharedStart(shown, written, most);
  return withIt >= length && withIt > sharedStart(shown, written.slice(length), most);
}

/** Widens a span to the marks of bold, code or a link when the span holds their other half, or all that they enclose. */
function withMarks(source: string, [from, to]: Span): Span {
  const [before, part, after] = [
    source.slice(Math.max(0, from - 2), from),
    source.slice(from, to),
    source.slice(to),
  ];
  for (const mark of ['`', '**', '~~']) {
    const [opens, closes] = [before.endsWith(mark), after.startsWith(mark)];
    const pieces = part.split(mark).length;
    if (pieces % 2 === 0 && opens) return withMarks(source, [from - mark.length, to]);
    if (pieces % 2 === 0 && closes) return withMarks(source, [from, to + mark.length]);
    if (opens && closes) return withMarks(source, [from - mark.length, to + mark.length]);
  }
  const target = /^\]\([^()\n]*\)/.exec(after)?.[0];
  if (before.endsWith('[') && /^[^[\]]*\]\(/.test(target ? part + target : part))
    return withMarks(source, [from - 1, to]);
  return target && /\[[^\]]*$/.test(part) ? withMarks(source, [from, to + target.length]) : [from, to];
}

/** The span of the source that a span of the rendered text came from. `offsets` is their alignment. */
export function sourceSpanOf(offsets: readonly number[], source: string, span: Span): Span | undefined {
  const found = offsets.slice(...span).filter((offset) => offset !== -1);
  const [first, last] = [found[0], found.at(-1)];
  return first === undefined || last === undefined ? undefined : withMarks(source, [first, last + 1]);
}

/** Offsets into a text. The end is exclusive. */
export type Span = [start: number, end: number];

/** A text without some of its characters, and the offset in the whole text of each one that is left. */
export interface Squeezed {
  text: string;
  offsets: number[];
}

export function squeeze(whole: string, kept: RegExp): Squeezed {
  const offsets: number[] = [];
  let text = '';
  for (const { 0: run, index } of whole.matchAll(kept)) {
    text += run;
    for (let at = 0; at < run.length; at++) offsets.push(index + at);
  }
  return { text, offsets };
}

/** Spaces, line breaks and the marks between cells depend on the layout, so a search ignores them. */
const BUT_LAYOUT = /[^\s|·]+/g;
const LETTERS = /[\p{L}\p{N}]+/gu;
const LINK_TARGET_OR_LINE_MARK = /\]\([^\s)]*\)|^[ \t>]*(?:\d+[.)]|[-*+] \[[ xX]\]|```.*)/gm;

function withoutMarkup(text: string): string {
  return text.replace(LINK_TARGET_OR_LINE_MARK, (markup) => ' '.repeat(markup.length));
}

function occurrencesOf(quote: string, text: string): Span[] {
  const found: Span[] = [];
  for (let at = quote ? text.indexOf(quote) : -1; at !== -1; at = text.indexOf(quote, at + 1))
    found.push([at, at + quote.length]);
  return found;
}

function occurrencesAmong(kept: RegExp, quote: string, whole: string): Span[] {
  const { text, offsets } = squeeze(whole, kept);
  const found = occurrencesOf(squeeze(quote, kept).text, text);
  return found.map(([start, end]) => [offsets[start] ?? 0, (offsets[end - 1] ?? 0) + 1]);
}

/**
 * Where a quote occurs in a text: exactly, or else laid out in another way. If one of the two is source and the other
 * rendered, only their letters and digits agree, so those come last. A quote that was cut short ends in an ellipsis.
 */
export function findQuote(quote: string, text: string): Span[] {
  const exact = occurrencesOf(quote, text);
  const found = exact.length ? exact : occurrencesAmong(BUT_LAYOUT, quote.replace(/(?<=.)…$/s, ''), text);
  return found.length ? found : occurrencesAmong(LETTERS, withoutMarkup(quote), withoutMarkup(text));
}

/** The longest word of a quote's first block or cell. Only a text that holds it is worth a search. */
export function keyWordOf(quote: string): string {
  const lines = withoutMarkup(quote).split(/[\n|·]/);
  const words: string[] = lines.map((line) => line.match(LETTERS)).find(Boolean) ?? [];
  return words.reduce((longest, word) => (word.length > longest.length ? word : longest), '');
}

/** The selected part of a widened quote, within an occurrence of the whole quote. */
export function selectedIn(
  text: string,
  [start, end]: Span,
  quote: string,
  selected?: Span,
): Span | undefined {
  if (!selected) return [start, end];
  if (text.startsWith(quote, start)) return [start + selected[0], start + selected[1]];
  const words = quote.slice(...selected);
  const index = findQuote(words, quote).findLastIndex(
    ([from]) => from <= selected[0] + words.search(/[\p{L}\p{N}]|$/u),
  );
  const found = findQuote(words, text.slice(start, end))[index];
  return found && [start + found[0], start + found[1]];
}

function pastWords(text: string, from: number, step: 1 | -1, count: number): number {
  let at = from;
  const next = (): string => text[step > 0 ? at : at - 1] ?? '';
  for (let left = count; left > 0; left--) {
    while (/[\s|]/.test(next())) at += step;
    while (/[^\s|]/.test(next())) at += step;
  }
  return at;
}

export function trimSpan(text: string, [start, end]: Span): Span {
  const part = text.slice(start, end);
  return [end - part.trimStart().length, start + part.trimEnd().length];
}

/** A part of a text, with words added on both sides until it occurs once. `selected` is the part within the result. */
export function widen(text: string, [start, end]: Span): { text: string; selected?: Span } {
  let [from, to] = [start, end];
  const isUnique = (part: string): boolean => text.indexOf(part) === text.lastIndexOf(part);
  // The step grows, so that a text which repeats itself takes few searches.
  for (let step = 1; to > from && !isUnique(text.slice(from, to)); step *= 1.5) {
    const words = Math.floor(step);
    [from, to] = [pastWords(text, from, -1, words), pastWords(text, to, 1, words)];
  }
  const wide = text.slice(from, to);
  return from === start && to === end ? { text: wide } : { text: wide, selected: [start - from, end - from] };
}

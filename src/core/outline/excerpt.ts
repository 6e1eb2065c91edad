// Short plain-text stand-ins for a field that is shown in full elsewhere.

const EXCERPT_LENGTH = 80;
/** Two lines of the list under “What needs you”. */
const QUESTION_LENGTH = 190;
const CODE_OR_BOLD = /`([^`]+)`|(?<!\S)\*\*([^*/\s][^*]*)\*\*/g;
/** Half of an id or a number would mislead. A longer run is a path, or a script without spaces. */
const PART_OF_WORD = /\s\S{1,20}$/u;
const SENTENCE_END = /(?<=\S[.?!]["')”’]?)(?<!\b(?:e\.g|i\.e|vs|etc)\.)\s+|(?<=[。？])|\n\s*\n/;
const ASKS = /\S[?？]["')”’]?$/;
/** No statement is searched further than this for its question. */
const LONGEST_SEARCH = 4000;

export function shorten(text: string, length = EXCERPT_LENGTH): string {
  const start = [...text.slice(0, 4 * length).replace(CODE_OR_BOLD, '$1$2')];
  if (start.length <= length) return start.join('');
  const cut = start.slice(0, length).join('');
  return `${(start[length]?.trim() ? cut.replace(PART_OF_WORD, '') : cut).trimEnd()}…`;
}

/** The sentence that asks, after the statement's opening sentence if that is short or both fit. */
export function questionExcerpt(statement: string): string {
  const sentences = statement
    .slice(0, LONGEST_SEARCH)
    .replace(/^```[^]*?^```/gm, '')
    .replace(CODE_OR_BOLD, '$1$2')
    .split(SENTENCE_END)
    .map((sentence) => sentence.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
  const at = sentences.findIndex((sentence) => ASKS.test(sentence));
  const question = sentences[at];
  if (!question) return shorten(sentences.join(' ') || statement, QUESTION_LENGTH);
  const withOpening = `${sentences[0]} ${at > 1 ? '… ' : ''}${question}`;
  // A short opening is a title, without which a long question may not say what it is about.
  const keepsOpening = withOpening.length <= QUESTION_LENGTH || (sentences[0]?.length ?? 0) <= EXCERPT_LENGTH;
  return shorten(at > 0 && keepsOpening ? withOpening : question, 2 * QUESTION_LENGTH);
}

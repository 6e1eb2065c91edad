import { EDGES, EDGE_CHARACTERS, signsIn } from './signs.js';

/** A stretch of a field. Every offset counts from the start of the field. */
export interface Piece {
  text: string;
  start: number;
  end: number;
  inline: boolean;
  /** Markdown to parse before it: the head of the table that it continues. */
  head?: string;
  /** Fenced code is quick to parse, however long. */
  endsInCode?: boolean;
}

/** What the parser is to see at an offset: the character as mere text, or a word or a line ending before it. */
export type Amendment = [offset: number, kind: 'as-text' | 'end-word' | 'end-line'];

/** A piece with each run of ordinary text collapsed into a numbered stand-in. Many pieces share one. */
export interface Skeleton {
  markdown: string;
  runs: string[];
  /** For each offset in `markdown`, the one in the field. */
  offsets: number[];
}

export const STAND_INS = new RegExp(`[${EDGE_CHARACTERS}](\\d+)[${EDGE_CHARACTERS}]`, 'g');

/** A character of the same class, where its neighbour makes the class matter. */
function edge(character = ' ', neighbour = ''): string {
  if (/\s/.test(character)) return EDGES.space;
  if (!/[*_~\x80-\uffff]/.test(neighbour)) return EDGES.letter;
  if (/[가-힣\u3400]/.test(character)) return EDGES.hangul;
  return /[!-/:-@[-`{-~\u2e2e]/.test(character) ? EDGES.sign : EDGES.letter;
}

const isBlank = (character?: string): boolean => character === ' ' || character === '\t';

/** At one offset, an ending comes before the character. */
const inOrder = ([one, kind]: Amendment, [other, otherKind]: Amendment): number =>
  one - other || Number(kind === 'as-text') - Number(otherKind === 'as-text');

export function skeletonOf(piece: Piece, amendments: Amendment[] = []): Skeleton {
  const { text, start, end, inline, head = '' } = piece;
  const source = text.slice(start, end);
  const signs = signsIn(source, inline);
  const pending = [...amendments].sort(inOrder).reverse();
  const runs: string[] = [];
  const offsets: number[] = [];
  let markdown = '';
  let at = start;

  function insert(addition: string): void {
    markdown += addition;
    while (offsets.length < markdown.length) offsets.push(at);
  }
  function keep(to: number): void {
    markdown += text.slice(at, to);
    while (at < to) offsets.push(at++);
  }
  function standIn(to: number): void {
    const run = text.slice(at, to);
    insert(edge(run[0], text[at - 1]));
    at = to;
    insert(runs.push(run) - 1 + edge(run.at(-1), text[to]));
  }
  function collapse(to: number): void {
    let [first, last] = [at, to];
    while (first < last && isBlank(text[first])) first++;
    while (first < last && isBlank(text[last - 1])) last--;
    keep(first);
    if (first < last) standIn(last);
    keep(to);
  }
  /** Takes the text up to `to` in the given way, but for the amendments on the way. */
  function advance(take: (to: number) => void, to: number): void {
    for (let next; (next = pending.at(-1)) && next[0] < to; pending.pop()) {
      const [offset, kind] = next;
      take(offset);
      if (kind === 'end-line') insert('\n');
      else standIn(kind === 'as-text' ? offset + 1 : offset);
    }
    take(to);
  }

  insert(head);
  for (let found; (found = signs.exec(source));) {
    advance(collapse, start + found.index);
    advance(keep, start + signs.lastIndex);
  }
  advance(collapse, end);
  offsets.push(end);
  return { markdown, runs, offsets };
}

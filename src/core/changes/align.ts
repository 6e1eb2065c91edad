// Pairs the entries of two versions of a sequence, in order, in nearly linear time.
import { wordsOf } from './words.js';

export interface Entry {
  /** Only entries of one kind are paired. */
  kind: string;
  /** Entries with equal keys are the same. Its words say how alike two others are. */
  key: string;
}

/** The index of an entry before, and of the same entry after. */
export type Pair = [before: number, after: number];
type Span = [fromBefore: number, toBefore: number, fromAfter: number, toAfter: number];

/** Every entry is compared with every other only among this many. */
const WINDOW = 60;
/** The share of their words that two entries have in common when one is the other, reworded. */
export const ALIKE = 0.5;

const wordSets = new WeakMap<Entry, Set<string>>();

function wordSet(entry: Entry): Set<string> {
  const words = wordSets.get(entry) ?? new Set(wordsOf(entry.key));
  wordSets.set(entry, words);
  return words;
}

/** From 0 to 1. An entry that has grown or shrunk a lot is still like what it holds whole. */
export function likeness(one?: Entry, other?: Entry): number {
  if (!one || !other || one.kind !== other.kind) return 0;
  if (one.key === other.key) return 1;
  const [ones, others] = [wordSet(one), wordSet(other)];
  let shared = 0;
  for (const word of ones) if (others.has(word)) shared++;
  const least = Math.min(ones.size, others.size);
  return (
    0.99 * Math.max((2 * shared) / (ones.size + others.size || 1), least > 3 ? (0.7 * shared) / least : 0)
  );
}

/** The most pairs that are in order on both sides, from pairs that are in order after. */
function longestRun(pairs: Pair[]): Pair[] {
  interface Link {
    pair: Pair;
    previous?: Link;
  }
  const tails: Link[] = [];
  for (const pair of pairs) {
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((tails[middle]?.pair[0] ?? 0) < pair[0]) low = middle + 1;
      else high = middle;
    }
    tails[low] = { pair, previous: tails[low - 1] };
  }
  const run: Pair[] = [];
  for (let link = tails.at(-1); link; link = link.previous) run.push(link.pair);
  return run.reverse();
}

/** The one entry that has each feature, or -1 if several have it. */
function ownersOf(
  entries: readonly Entry[],
  from: number,
  to: number,
  featuresOf: Features,
): Map<string, number> {
  const owners = new Map<string, number>();
  for (const [offset, entry] of entries.slice(from, to).entries())
    for (const feature of featuresOf(entry))
      owners.set(feature, (owners.get(feature) ?? from + offset) === from + offset ? from + offset : -1);
  return owners;
}

type Features = (entry: Entry) => string[];
const wholeKey: Features = ({ key }) => [key];
const phrases: Features = ({ key }) =>
  wordsOf(key.slice(0, 200)).map((word, index, words) => `${word} ${words[index + 1]} ${words[index + 2]}`);

/** Pairs the entries that alone have some feature on each side. */
function anchors(
  before: readonly Entry[],
  after: readonly Entry[],
  span: Span,
  featuresOf: Features,
): Pair[] {
  const olds = ownersOf(before, span[0], span[1], featuresOf);
  const found = new Map<number, number>();
  for (const [feature, index] of ownersOf(after, span[2], span[3], featuresOf)) {
    const old = olds.get(feature) ?? -1;
    if (index >= 0 && old >= 0 && !found.has(index) && likeness(before[old], after[index]) >= ALIKE)
      found.set(index, old);
  }
  return longestRun([...found].map(([index, old]): Pair => [old, index]));
}

/** The pairs whose likeness adds up to the most. */
function bestPairs(
  score: (before: number, after: number) => number,
  [oldFrom, oldTo, from, to]: Span,
): Pair[] {
  const width = to - from + 1;
  const totals = new Float64Array((oldTo - oldFrom + 1) * width);
  const cell = (old: number, index: number): number => (old - oldFrom) * width + index - from;
  const total = (old: number, index: number): number => totals[cell(old, index)] ?? 0;
  for (let old = oldTo - 1; old >= oldFrom; old--)
    for (let index = to - 1; index >= from; index--)
      totals[cell(old, index)] = Math.max(
        total(old + 1, index),
        total(old, index + 1),
        score(old, index) + total(old + 1, index + 1),
      );
  const pairs: Pair[] = [];
  for (let [old, index] = [oldFrom, from]; old < oldTo && index < to;) {
    if (total(old, index) === total(old, index + 1)) index++;
    else if (total(old, index) === total(old + 1, index)) old++;
    else pairs.push([old++, index++]);
  }
  return pairs;
}

/** With `least` at 1, only equal entries are paired. */
export function align(before: readonly Entry[], after: readonly Entry[], least = ALIKE): Pair[] {
  const pairs: Pair[] = [];
  const isSame = (old: number, index: number): boolean =>
    before[old]?.key === after[index]?.key && before[old]?.kind === after[index]?.kind;
  function score(old: number, index: number): number {
    const value = least < 1 ? likeness(before[old], after[index]) : Number(isSame(old, index));
    return value >= least ? value : 0;
  }

  /** Each of `searches` narrows the gaps that the one before it left. */
  function pairUp([oldFrom, oldTo, from, to]: Span, searches: Features[]): void {
    while (oldFrom < oldTo && from < to && isSame(oldFrom, from)) pairs.push([oldFrom++, from++]);
    const [olds, news] = [oldTo - oldFrom, to - from];
    if (olds === 0 || news === 0) return;
    const [search, ...later] = searches;
    if (search && olds * news > (search === wholeKey ? 1 : WINDOW ** 2)) {
      for (const anchor of anchors(before, after, [oldFrom, oldTo, from, to], search)) {
        pairUp([oldFrom, anchor[0], from, anchor[1]], later);
        pairs.push(anchor);
        [oldFrom, from] = [anchor[0] + 1, anchor[1] + 1];
      }
      return pairUp([oldFrom, oldTo, from, to], later);
    }
    const windows = Math.ceil(Math.min(olds, news) / WINDOW);
    for (let window = 0; window < windows; window++) {
      const edge = (start: number, size: number, step: number): number =>
        start + Math.round((size * (window + step)) / windows);
      pairs.push(
        ...bestPairs(score, [
          edge(oldFrom, olds, 0),
          edge(oldFrom, olds, 1),
          edge(from, news, 0),
          edge(from, news, 1),
        ]),
      );
    }
  }
  pairUp(
    [0, before.length, 0, after.length],
    least < 1 ? [wholeKey, wholeKey, phrases] : [wholeKey, wholeKey],
  );
  return pairs;
}

/** Both versions in one sequence. What is gone comes before what is new in its place. */
export function merged<T>(
  before: readonly T[],
  after: readonly T[],
  pairs: readonly Pair[],
): { before?: T; after?: T }[] {
  const all: { before?: T; after?: T }[] = [];
  let [old, index] = [0, 0];
  for (const [oldEnd, end] of [...pairs, [before.length, after.length] as Pair]) {
    while (old < oldEnd) all.push({ before: before[old++] });
    while (index < end) all.push({ after: after[index++] });
    if (oldEnd < before.length) all.push({ before: before[old++], after: after[index++] });
  }
  return all;
}

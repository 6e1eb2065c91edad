import { diffArrays } from 'diff';
import { stringify } from 'safe-stable-stringify';
import { diffWords, type WordChange } from './words.js';
import type { PathStep } from '../json/field-path.js';
import { childOf, isObject, listOf } from '../json/json-value.js';

/** One value that differs. `before` is empty for a new value, and `after` for one that is gone. */
export interface FieldChange {
  /** From the row, stage or block that holds it. */
  steps: PathStep[];
  before: string;
  after: string;
  words: WordChange[];
}

/** Whether a value is compared elsewhere, by its id or number. */
type IsMatched = (value: unknown) => boolean;
type Pair = [index: number, before: unknown, after: unknown];

const MAX_LIST_EDITS = 100;

/** Pairs a list's entries so that one put in or taken out does not make all the later ones differ. */
function pairEntries(before: unknown, after: unknown, isMatched: IsMatched): Pair[] {
  const entriesOf = (list: unknown): [number, unknown][] =>
    [...listOf(list).entries()].filter(([, value]) => !isMatched(value));
  const [olds, news] = [entriesOf(before), entriesOf(after)];
  const prints = (entries: [number, unknown][]): string[] =>
    entries.map(([, value]) => stringify(value) ?? '');
  const parts =
    olds.length > 0 && news.length > 0
      ? diffArrays(prints(olds), prints(news), { maxEditLength: MAX_LIST_EDITS })
      : [];
  const pairs: Pair[] = [];
  let [oldFrom, newFrom, oldTo, newTo] = [0, 0, 0, 0];
  function pairUpTo(oldEnd: number, newEnd: number): void {
    while (oldFrom < oldEnd || newFrom < newEnd) {
      const old = oldFrom < oldEnd ? olds[oldFrom++] : undefined;
      const fresh = newFrom < newEnd ? news[newFrom++] : undefined;
      pairs.push([(fresh ?? old)?.[0] ?? 0, old?.[1], fresh?.[1]]);
    }
  }
  for (const { added, removed, count } of parts ?? []) {
    if (!added && !removed) {
      pairUpTo(oldTo, newTo);
      [oldFrom, newFrom] = [oldTo + count, newTo + count];
    }
    if (!added) oldTo += count;
    if (!removed) newTo += count;
  }
  pairUpTo(olds.length, news.length);
  return pairs;
}

const keysOf = (value: unknown): string[] => (isObject(value) ? Object.keys(value) : []);
const scalarOf = (value: unknown): string =>
  typeof value === 'object' || value === undefined ? '' : String(value).replaceAll('\r\n', '\n');

/** The values that differ between two versions of something. Either may be absent, or of another shape. */
export function compareFields(before: unknown, after: unknown, isMatched: IsMatched): FieldChange[] {
  const changes: FieldChange[] = [];
  const own = (value: unknown): unknown => (isMatched(value) ? undefined : value);
  function compare(old: unknown, fresh: unknown, steps: PathStep[]): void {
    if (old === fresh) return;
    const [was, is] = [scalarOf(old), scalarOf(fresh)];
    if (was !== is) changes.push({ steps, before: was, after: is, words: diffWords(was, is) });
    for (const key of new Set([...keysOf(fresh), ...keysOf(old)])) {
      compare(own(childOf(old, key)), own(childOf(fresh, key)), [...steps, key]);
    }
    if (!Array.isArray(old) && !Array.isArray(fresh)) return;
    for (const [index, one, other] of pairEntries(old, fresh, isMatched))
      compare(one, other, [...steps, index]);
  }
  compare(before, after, []);
  return changes;
}

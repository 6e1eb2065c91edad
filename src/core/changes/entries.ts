// Pairs the entries of two versions of a record's list.
import { childOf, isObject } from '../json/json-value.js';
import { align, ALIKE, likeness, type Entry } from './align.js';
import { withoutNumbers } from './renames.js';

/** The keys that say where an entry stands rather than what it says. */
const NUMBERING_KEYS = ['id', 'stage', 'step'];
/** The keys that say whom or what an entry is about, where it has no number. */
const SUBJECT_KEYS = ['worker', 'planItemId', 'path', 'criterion', 'option', 'surface'];
export const STAGE_KEYS: ReadonlySet<string> = new Set(['stage', 'stages', 'dependsOn', 'stageRefs']);

/** The key that numbers an entry, if it has one. */
export const numberingKeyOf = (value: unknown): string | undefined =>
  NUMBERING_KEYS.find((key) => /^(?:string|number)$/.test(typeof childOf(value, key)));

function contentOf(value: unknown, key = ''): string {
  if (Array.isArray(value)) return value.map((entry) => contentOf(entry, key)).join('\n');
  if (!isObject(value)) return NUMBERING_KEYS.includes(key) || STAGE_KEYS.has(key) ? '' : String(value);
  return Object.keys(value)
    .sort()
    .map((name) => contentOf(value[name], name))
    .join('\n');
}

interface Numbered extends Entry {
  index: number;
  number?: string;
  subject?: string;
}

function entriesOf(list: readonly unknown[]): Numbered[] {
  return list.map((value, index) => {
    const key = numberingKeyOf(value);
    // In a list of citations, the numbers are all that an entry says.
    const content = isObject(value) ? withoutNumbers(contentOf(value)) : contentOf(value);
    const subject = SUBJECT_KEYS.map((name) => childOf(value, name)).find((each) => typeof each === 'string');
    const number = key && String(childOf(value, key));
    return { index, kind: typeof value, key: content, number, subject };
  });
}

/** For each entry after, the index of the one that it was before. Ids decide, unless the content shows a shift. */
export function pairEntries(before: readonly unknown[], after: readonly unknown[]): Map<number, number> {
  const pairs = new Map<number, number>();
  const taken = new Set<number>();
  let [olds, news] = [entriesOf(before), entriesOf(after)];
  let isShifted = false;
  function keep(found: [Numbered | undefined, Numbered | undefined][]): void {
    for (const [old, fresh] of found) {
      if (!old || !fresh || taken.has(old.index)) continue;
      pairs.set(fresh.index, old.index);
      taken.add(old.index);
      isShifted ||= old.number !== fresh.number;
    }
    [olds, news] = [
      olds.filter(({ index }) => !taken.has(index)),
      news.filter(({ index }) => !pairs.has(index)),
    ];
  }
  function pairBy(keyOf: (entry: Numbered) => string | undefined, least = 0): void {
    const byKey = new Map(olds.map((old) => [keyOf(old), old]));
    byKey.delete(undefined);
    keep(
      news
        .map((fresh) => [byKey.get(keyOf(fresh)), fresh] as [Numbered, Numbered])
        .filter((pair) => !least || likeness(...pair) >= least),
    );
  }
  const pairInOrder = (least: number): void =>
    keep(align(olds, news, least).map(([old, index]) => [olds[old], news[index]]));

  pairBy(({ number, key }) => number && `${number} ${key}`);
  pairInOrder(1);
  // An entry with an id is known in any order. Without one, its place in the list is part of what it says.
  pairBy(({ number, key }) => number && key);
  pairBy(({ number, subject }) => (number ? undefined : subject));
  if (!isShifted) pairBy(({ number }) => number, ALIKE);
  pairInOrder(ALIKE);
  if (!isShifted) pairBy(({ number }) => number);
  const [[old], [fresh]] = [olds, news];
  const isReplaced =
    olds.length === 1 && news.length === 1 && old?.index === fresh?.index && old?.number === fresh?.number;
  if (isReplaced) keep([[old, fresh]]);
  return pairs;
}

// Compares two runs' records. Each change is known by a path of the newer one.
import { childPath } from '../json/field-path.js';
import { childOf, isObject } from '../json/json-value.js';
import { isBlank } from '../outline/text.js';
import type { ReportRecord } from '../report/record.js';
import { compareTexts, type TextChanges } from './blocks.js';
import { numberingKeyOf, pairEntries, STAGE_KEYS } from './entries.js';
import type { Renames } from './renames.js';

export interface ValueChange {
  kind: 'renumbered' | 'reworded';
  key: string;
  before: string;
  after: string;
  text: TextChanges;
}

/** A field or a list's entry that the newer record lacks. */
export interface Removal {
  /** The field's key, or the list's. */
  key: string;
  value: unknown;
  isEntry: boolean;
  /** What stood before it, or else after it, or else around it. */
  near: string;
  side: 'before' | 'after';
}

export interface RecordChanges {
  values: Map<string, ValueChange>;
  /** The outermost values that are new. */
  added: Set<string>;
  removed: Removal[];
  renames: Renames;
  /** The new path of each value that is still there. */
  paths: Map<string, string>;
}

/** These describe the run rather than the work, and differ every time. */
const BOOKKEEPING =
  /^(?:schemaVersion|meta|agentActivity|executionStatus|executionRoles|tokenUsage|clarificationCarryIn|header\.(?!title$).*)$/;

/** The opening of the round says what became of each answer. */
const ANSWER = /^clarificationItems\[\d+\]\.(?:status|userInput|disposition|carriedFrom)$/;

const nameOf = (key: string, value: unknown): string =>
  STAGE_KEYS.has(key) ? `Stage ${String(value)}` : String(value);

export function compareRecords(previous: ReportRecord, current: ReportRecord): RecordChanges {
  const renames = new Map<string, string>();
  const changes: RecordChanges = {
    values: new Map(),
    added: new Set(),
    removed: [],
    renames,
    paths: new Map(),
  };
  const differing: { path: string; key: string; before: unknown; after: unknown }[] = [];
  /** The paths of the ids and numbers that name their entries. */
  const numberings = new Set<string>();

  function compareLists(
    before: unknown[],
    after: unknown[],
    oldPath: string,
    path: string,
    key: string,
  ): void {
    const pairs = pairEntries(before, after);
    const places = new Map([...pairs].map(([index, old]) => [old, index]));
    for (const [index, value] of after.entries()) {
      const old = pairs.get(index);
      if (old === undefined) {
        changes.added.add(childPath(path, index));
        continue;
      }
      const numbering = numberingKeyOf(value) ?? '';
      const [was, is] = [childOf(before[old], numbering), childOf(value, numbering)];
      if (was !== is && was !== undefined) {
        if (numbering !== 'step') renames.set(nameOf(numbering, was), nameOf(numbering, is));
        numberings.add(childPath(childPath(path, index), numbering));
      }
      compare(before[old], value, childPath(oldPath, old), childPath(path, index), key);
    }
    let last: number | undefined;
    for (const [old, value] of before.entries()) {
      last = places.get(old) ?? last;
      if (!places.has(old))
        changes.removed.push({
          key,
          value,
          isEntry: true,
          near: childPath(path, last ?? 0),
          side: last === undefined ? 'before' : 'after',
        });
    }
  }

  function compare(before: unknown, after: unknown, oldPath: string, path: string, key: string): void {
    if (BOOKKEEPING.test(path)) return;
    if (before !== undefined && after !== undefined) changes.paths.set(oldPath, path);
    if (before === after || ANSWER.test(path) || (isBlank(before) && isBlank(after))) return;
    if (Array.isArray(before) && Array.isArray(after) && after.length > 0)
      return compareLists(before, after, oldPath, path, key);
    if (isObject(before) && isObject(after)) {
      for (const name of new Set([...Object.keys(after), ...Object.keys(before)]))
        compare(
          childOf(before, name),
          childOf(after, name),
          childPath(oldPath, name),
          childPath(path, name),
          name,
        );
    } else if (isBlank(before) || isBlank(after) || typeof before === 'object' || typeof after === 'object') {
      if (!isBlank(before))
        changes.removed.push({ key, value: before, isEntry: false, near: path, side: 'after' });
      if (!isBlank(after)) changes.added.add(path);
    } else differing.push({ path, key, before, after });
  }
  compare(previous, current, '', '', '');

  // Only now is every renumbered id known.
  for (const { path, key, ...values } of differing) {
    const [before, after] = [String(values.before), String(values.after)];
    const text = compareTexts(before, after, renames);
    const kinds = new Set(text.changes.map(({ kind }) => kind).filter((kind) => kind !== 'same'));
    const isRenumbered =
      numberings.has(path) ||
      renames.get(nameOf(key, before)) === nameOf(key, after) ||
      (kinds.size === 1 && kinds.has('renumbered'));
    if (kinds.size > 0)
      changes.values.set(path, { kind: isRenumbered ? 'renumbered' : 'reworded', key, before, after, text });
  }
  return changes;
}

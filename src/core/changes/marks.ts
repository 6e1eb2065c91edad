// Finds the place in the page's outline where each change of a record is shown.
import { childOf, isObject } from '../json/json-value.js';
import type { Card, TableRow, Text } from '../outline/block.js';
import type { Outline } from '../outline/outline.js';
import type { Question } from '../outline/questions.js';
import type { RecordChanges, Removal, ValueChange } from './records.js';

/** What the page shows as one row of a list. */
export type Row = Card | TableRow | Question;

export interface Mark {
  isAdded?: boolean;
  change?: ValueChange;
  /** The id that a renumbered row had. */
  oldId?: string;
  /** Shown beside it. A value that changed, but that the page shows nowhere, has its new value as `now`. */
  removed: (Removal & { now?: string })[];
}

/** By a row, or by a value's path. */
export type Marks = Map<Row | string, Mark>;

/** A part of the page, and the kind of each change in it. */
export type SectionChanges = Map<string, ('added' | 'removed' | 'reworded')[]>;

interface Shown {
  path: string;
  /** The rows around it, outermost first. */
  rows: Row[];
  section: string;
  isEmpty: boolean;
}

const parentOf = (path: string): string =>
  path.slice(0, Math.max(0, path.lastIndexOf('.'), path.lastIndexOf('[')));

function* pathAndParents(path: string): Iterable<string> {
  for (let at = path; at; at = parentOf(at)) yield at;
}

/** Every value of the outline, in reading order, and the values of each row. A picture only repeats values. */
function valuesOf({ masthead, questions, directions, sections }: Outline): {
  shown: Shown[];
  inRow: Map<Row, string[]>;
} {
  const shown: Shown[] = [];
  const inRow = new Map<Row, string[]>();
  function visit(node: unknown, rows: Row[], section: string): void {
    if (typeof node !== 'object' || node === null || childOf(node, 'kind') === 'figure') return;
    if (childOf(node, 'kind') === 'text') {
      const { path, text } = node as Text;
      shown.push({ path, rows, section, isEmpty: !text });
      for (const row of text ? rows : []) inRow.get(row)?.push(path);
      return;
    }
    const isRow = childOf(node, 'kind') === 'card' || 'cells' in node || 'blocksApproval' in node;
    if (isRow) inRow.set(node as Row, []);
    for (const child of Object.values(node)) visit(child, isRow ? [...rows, node as Row] : rows, section);
  }
  visit(masthead, [], 'verdict');
  visit(questions, [], 'questions');
  for (const { id, blocks } of sections) visit(blocks, [], id);
  visit(directions, [], 'decision');
  return { shown, inRow };
}

export function marksOf(
  changes: RecordChanges,
  outline: Outline,
): { marks: Marks; sections: SectionChanges } {
  const { shown, inRow } = valuesOf(outline);
  const marks: Marks = new Map();
  const sections: SectionChanges = new Map(shown.map(({ section }) => [section, []]));
  const markOf = (key: Row | string): Mark =>
    marks.get(key) ?? (marks.set(key, { removed: [] }).get(key) as Mark);
  const isAdded = (path: string): boolean =>
    changes.added.size > 0 && [...pathAndParents(path)].some((at) => changes.added.has(at));
  const ends = new Map<string, { first: Shown; last: Shown }>();

  for (const value of shown) {
    const { path, rows, section, isEmpty } = value;
    for (const at of [...pathAndParents(path), ''])
      ends.set(at, { first: ends.get(at)?.first ?? value, last: value });
    const change = changes.values.get(path);
    if (change) {
      markOf(path).change = change;
      for (const { kind, starts } of change.kind === 'reworded' ? change.text.changes : [])
        if (starts && kind !== 'same' && kind !== 'renumbered') sections.get(section)?.push(kind);
    } else if (!isEmpty && isAdded(path) && !rows.some((row) => marks.get(row)?.isAdded)) {
      markOf(rows.find((row) => inRow.get(row)?.every(isAdded)) ?? path).isAdded = true;
      sections.get(section)?.push('added');
    }
  }
  for (const row of inRow.keys()) {
    const id = changes.values.get(`${'path' in row ? row.path : row.row?.path}.id`);
    if (id) markOf(row).oldId = id.before;
  }

  /** A removed row stands beside a row, and so does a field that came after a list of rows. All else stands beside a value. */
  function place(removal: Mark['removed'][number]): void {
    const near = [...pathAndParents(removal.near), ''].find((at) => ends.has(at)) ?? '';
    const side = near === removal.near ? removal.side : 'after';
    const value = ends.get(near)?.[side === 'before' ? 'first' : 'last'];
    if (!value) return;
    const isInside = (path: string): boolean => [...pathAndParents(path)].includes(near);
    const isNeighbour = (row: Row): boolean =>
      'stage' in row && row.stage
        ? /\.stage(?:s|Map)\[\d+\]$/.test(near)
        : inRow.get(row)?.every(isInside) === true;
    const isListedInside = (row: Row): boolean =>
      inRow.get(row)?.every((path) => (!near || isInside(path)) && path.includes('[', near.length)) === true;
    const isRow = removal.isEntry && isObject(removal.value);
    const isBesideRow = isRow || (near !== removal.near && removal.now === undefined);
    const row = isBesideRow ? value.rows.find(isRow ? isNeighbour : isListedInside) : undefined;
    const { removed } = markOf(row ?? value.path);
    // Removals that stand together are one change.
    if (!removed.some((other) => other.side === side)) sections.get(value.section)?.push('removed');
    // A plan describes a stage twice, in its map and with its steps. Both are one stage to the reader.
    const stage = childOf(removal.value, 'stage');
    const twin = removed.find(
      ({ key, value }) => row && stage && key !== removal.key && childOf(value, 'stage') === stage,
    );
    if (twin) twin.value = Object.assign({}, twin.value, removal.value);
    else removed.push({ ...removal, side });
  }
  for (const removal of changes.removed) place(removal);
  for (const [near, { kind, key, before, after }] of changes.values)
    if (kind === 'reworded' && !ends.has(near))
      place({ key, value: before, now: after, isEntry: false, near, side: 'after' });
  return { marks, sections };
}

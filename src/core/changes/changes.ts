import { answerFates, type AnswerFate, type EarlierAnswer } from './answers.js';
import { compareFields, type FieldChange } from './fields.js';
import { childOf, isObject, listOf, textOf, type JsonObject } from '../json/json-value.js';
import type { ReportRecord } from '../report/record.js';
import { rowsOf } from '../report/rows.js';

export type { AnswerFate, EarlierAnswer, FieldChange };

export interface Change {
  /** A `block` is what a top-level field holds outside its rows and stages. */
  kind: 'row' | 'stage' | 'block';
  /** A row's id, a stage's number or a block's key. */
  name: string;
  /** Every value of what was added or removed; of what was reworded, those that differ. */
  fields: FieldChange[];
}

export interface RunChanges {
  added: Change[];
  removed: Change[];
  reworded: Change[];
  answers: AnswerFate[];
}

/** These describe the run rather than the work, and differ every time. */
const BOOKKEEPING: ReadonlySet<string> = new Set([
  'schemaVersion',
  'meta',
  'agentActivity',
  'executionStatus',
  'executionRoles',
  'tokenUsage',
  'clarificationCarryIn',
]);

interface Parts {
  parts: Map<string, Pick<Change, 'kind' | 'name'> & { value: unknown }>;
  /** The objects that are parts of their own, wherever they stand. */
  matched: Set<unknown>;
}

/** A plan describes a stage twice, in its map and with its steps. Both are one stage to the reader. */
function stagesOf(record: ReportRecord, matched: Set<unknown>): Map<string, JsonObject> {
  const stages = new Map<string, JsonObject>();
  for (const list of ['stageMap', 'stages']) {
    const seen = new Set<string>();
    for (const entry of listOf(childOf(record.implementationPlanning, list))) {
      if (!isObject(entry) || matched.has(entry)) continue;
      const { stage, ...rest } = entry;
      const name = typeof stage === 'number' ? String(stage) : textOf(stage);
      if (!name || seen.has(name)) continue;
      seen.add(name);
      matched.add(entry);
      stages.set(name, { ...stages.get(name), [list]: rest });
    }
  }
  return stages;
}

function partsOf(record: ReportRecord): Parts {
  const parts: Parts['parts'] = new Map();
  const matched = new Set<unknown>();
  const add = (kind: Change['kind'], name: string, value: unknown): unknown =>
    parts.set(`${kind} ${name}`, { kind, name, value });
  const rows = [...rowsOf(record).byId.values()].filter(
    ({ path }) => path && !BOOKKEEPING.has(path.split(/[.[]/, 1).join()),
  );
  for (const { value } of rows) matched.add(value);
  for (const [key, value] of Object.entries(record)) {
    if (BOOKKEEPING.has(key) || matched.has(value)) continue;
    add('block', key, key === 'header' ? { title: childOf(value, 'title') } : value);
  }
  for (const [name, stage] of stagesOf(record, matched)) add('stage', name, stage);
  for (const { id, value } of rows) add('row', id, { ...value, id: undefined });
  return { parts, matched };
}

/** What differs between two runs. Rows are matched by id, stages by number, and the rest by path. */
export function compareRuns(
  previous: ReportRecord,
  current: ReportRecord,
  answers: readonly EarlierAnswer[] = [],
): RunChanges {
  const [before, after] = [partsOf(previous), partsOf(current)];
  const isMatched = (value: unknown): boolean => before.matched.has(value) || after.matched.has(value);
  const changes: RunChanges = {
    added: [],
    removed: [],
    reworded: [],
    answers: answerFates(previous, current, answers),
  };
  for (const [key, { kind, name }] of new Map([...after.parts, ...before.parts])) {
    const [old, fresh] = [before.parts.get(key), after.parts.get(key)];
    const fields = compareFields(old?.value, fresh?.value, isMatched);
    if (fields.length === 0 && (kind === 'block' || (old && fresh))) continue;
    changes[old && fresh ? 'reworded' : old ? 'removed' : 'added'].push({ kind, name, fields });
  }
  return changes;
}

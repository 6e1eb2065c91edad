import { childPath } from '../json/field-path.js';
import { CITATION_KEYS, isQuestionId, isRowId } from './ids.js';
import { childOf, isObject, listOf, textOf, type JsonObject } from '../json/json-value.js';
import { oncePerRecord, type ReportRecord } from './record.js';

export interface Row {
  id: string;
  path: string;
  value: JsonObject;
}

/** One string of a record. */
export interface TextField {
  text: string;
  path: string;
  /** Its key, or the key of the list that holds it. */
  key: string;
  /** The nearest row around it. */
  rowId: string | undefined;
}

export interface RowIndex {
  /** In the record's order. Of two rows with one id, the first. */
  byId: ReadonlyMap<string, Row>;
  /** The later rows of an id that is used more than once. */
  repeats: readonly Row[];
  texts: readonly TextField[];
  citationLists: readonly { path: string; entries: unknown[] }[];
  /** The row that an id in prose or in a citation leads to. */
  resolve: (id: string) => string | undefined;
  /** The same, for an id in words that an earlier run wrote. */
  resolveEarlier: (id: string) => string | undefined;
}

/** The `F-NNN` of a `sourceItems` entry, which is written `<worker>:F-NNN`. */
export function findingOf(sourceItem: unknown): string | undefined {
  return /(?:^|:)\s*(F-\d+)\s*$/.exec(textOf(sourceItem))?.[1];
}

/** Each finding's evidence row, or `undefined` when several rows carry it. */
function findingTargets(record: ReportRecord): Map<string, string | undefined> {
  const targets = new Map<string, string | undefined>();
  for (const row of listOf(childOf(record.evidence, 'primary'))) {
    const id = childOf(row, 'id');
    for (const finding of new Set(listOf(childOf(row, 'sourceItems')).map(findingOf))) {
      if (finding) targets.set(finding, isRowId(id) && !targets.has(finding) ? id : undefined);
    }
  }
  return targets;
}

export const rowsOf = oncePerRecord((record): RowIndex => {
  const byId = new Map<string, Row>();
  const repeats: Row[] = [];
  const texts: TextField[] = [];
  const citationLists: RowIndex['citationLists'][number][] = [];

  function visit(value: unknown, path: string, key: string, rowId: string | undefined): void {
    if (typeof value === 'string') {
      texts.push({ text: value, path, key, rowId });
    } else if (Array.isArray(value)) {
      if (CITATION_KEYS.has(key)) citationLists.push({ path, entries: value });
      value.forEach((item, index) => visit(item, childPath(path, index), key, rowId));
    } else if (isObject(value)) {
      const id = isRowId(value.id) ? value.id : undefined;
      if (id && byId.has(id)) repeats.push({ id, path, value });
      else if (id) byId.set(id, { id, path, value });
      for (const name of Object.keys(value)) visit(value[name], childPath(path, name), name, id ?? rowId);
    }
  }
  visit(record, '', '', undefined);

  const findings = findingTargets(record);
  return {
    byId,
    repeats,
    texts,
    citationLists,
    resolve: (id) => (byId.has(id) ? id : findings.get(id)),
    resolveEarlier: (id) => (isQuestionId(id) && byId.has(id) ? id : undefined),
  };
});

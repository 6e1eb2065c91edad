import { validate } from '../generated/report.validate.js';
import { padSeq, seqInName } from './file-names.js';
import { fault, quoteValue, type Issue, type Result } from '../json/issue.js';
import { valueAt } from '../json/field-path.js';
import { childOf, listOf } from '../json/json-value.js';
import { lowerEnums, misspeltKeys } from './near-misses.js';
import { ownerOf, recordOrigin } from './owners.js';
import type { ReportRecord } from './record.js';
import { checkSchema } from '../json/schema-issues.js';

type Fault = [fieldPath: string, reason: string];

/** An answer names what it answers by one of these keys, so each must be unique in its list. */
const EXPORTED_KEYS = [
  ['clarificationItems', 'id'],
  ['implementationOptionSelection.rankedOptions', 'id'],
  ['implementationPlanning.optionCandidates', 'name'],
] as const;

function* repeatedKeys(data: unknown): Iterable<Fault> {
  for (const [listPath, key] of EXPORTED_KEYS) {
    const firstUse = new Map<unknown, string>();
    for (const [index, item] of listOf(valueAt(data, listPath.split('.'))).entries()) {
      const value = childOf(item, key);
      const path = `${listPath}[${index}]`;
      if (typeof value !== 'string') continue;
      if (!firstUse.has(value)) firstUse.set(value, path);
      else
        yield [`${path}.${key}`, `must be unique, but ${firstUse.get(value)} is also ${quoteValue(value)}`];
    }
  }
}

function* seqFaults(data: unknown, path: string): Iterable<Fault> {
  if (valueAt(data, ['header']) === undefined) return;
  const inHeader = valueAt(data, ['header', 'seq']) ?? undefined;
  const inName = seqInName(path);
  if (inHeader === undefined && inName === undefined) {
    yield ['header.seq', 'is missing, and the file is not named final-report-<task-type>-<seq>.data.json'];
  } else if (
    inName !== undefined &&
    /^\d+$/.test(String(inHeader)) &&
    padSeq(String(inHeader)) !== padSeq(inName)
  ) {
    yield ['header.seq', `is ${quoteValue(inHeader)}, but the file name says ${inName}; they must agree`];
  }
}

/** The checks that refuse a file: everything that an export depends on. It puts the enums of `data` in lowercase. */
export function checkCore(data: unknown, path: string): Result<ReportRecord> {
  lowerEnums(data);
  const shape = checkSchema(validate, data, recordOrigin(path));
  const issues: Issue[] = [
    ...(shape.ok ? [] : shape.issues.map((issue) => ({ ...issue, owner: ownerOf(issue.fieldPath) }))),
    ...[...seqFaults(data, path), ...repeatedKeys(data), ...misspeltKeys(data)].map(([fieldPath, reason]) =>
      fault(recordOrigin(path, fieldPath), fieldPath, reason),
    ),
  ];
  return issues.length ? { ok: false, issues } : shape;
}

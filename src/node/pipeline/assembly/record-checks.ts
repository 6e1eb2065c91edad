import { checkRecord } from '../../../core/report/checks.js';
import { checkCore } from '../../../core/report/check-core.js';
import { parseFieldPath, valueAt } from '../../../core/json/field-path.js';
import { isRowId } from '../../../core/report/ids.js';
import type { Issue } from '../../../core/json/issue.js';
import type { JsonObject } from '../../../core/json/json-value.js';
import { ownerOf, REPORT_WRITER } from '../../../core/report/owners.js';
import type { ReportRecord } from '../../../core/report/record.js';
import { checkActivityLinks } from './activity-links.js';
import type { AssemblyInputs } from './inputs.js';

/** The field that holds the rows of each id prefix. All other rows are the writer's. */
const HOMES = new Map([
  ['C', 'clarificationItems'],
  ['A', 'agentActivity'],
  ['CV', 'crossVerification'],
  ['D', 'crossVerification'],
]);

/** True of a fault that may be there only because rows were lost to another fault. */
function isEcho({ fieldPath, reason }: Issue, record: JsonObject, lostOwners: ReadonlySet<string>): boolean {
  const path = parseFieldPath(fieldPath);
  const value = path.ok ? valueAt(record, path.steps) : undefined;
  if (isRowId(value) && !fieldPath.endsWith('.id')) {
    const home = HOMES.get(value.slice(0, value.indexOf('-')));
    return lostOwners.has(home ? ownerOf(home) : REPORT_WRITER);
  }
  return (
    lostOwners.has(REPORT_WRITER) &&
    ((value === undefined && ownerOf(fieldPath) === REPORT_WRITER) || /^F-\d/.test(reason))
  );
}

export function furtherIssues(record: ReportRecord, path: string, { activities }: AssemblyInputs): Issue[] {
  return [...checkRecord(record, path), ...checkActivityLinks(record, activities?.value ?? [])];
}

/**
 * The faults of a record that cannot be published. The further checks need a sound core, so they run on
 * the fields that have one: all faults come in one go, and none that merely follows from another.
 */
export function issuesOfPartial(composed: JsonObject, path: string, inputs: AssemblyInputs): Issue[] {
  const core = checkCore(composed, path);
  const coreIssues = core.ok ? [] : core.issues;
  const broken = new Set(coreIssues.map(({ fieldPath }) => fieldPath.split(/[.[]/)[0] ?? ''));
  broken.delete('header');
  const sound = Object.fromEntries(Object.entries(composed).filter(([field]) => !broken.has(field)));
  const absent = [...HOMES.values()].filter((field) => composed[field] === undefined);
  const lostOwners = new Set([...broken, ...absent].map(ownerOf));
  if (!inputs.narrative) lostOwners.add(REPORT_WRITER);
  const further = furtherIssues(sound as ReportRecord, path, inputs);
  return [...coreIssues, ...further.filter((issue) => !isEcho(issue, sound, lostOwners))];
}

import { sha256Of } from '../../files/sha256.js';
import { hasError, type Issue } from '../../../core/json/issue.js';
import type { JsonObject } from '../../../core/json/json-value.js';
import { loadReport, type Report } from '../../../core/report/load.js';
import { REPORT_WRITER } from '../../../core/report/owners.js';
import { jsonText } from '../input-files.js';
import { recordFileOf } from '../manifest.js';
import { withLines } from '../narrative/source-lines.js';
import { attribute } from './attribute.js';
import { composeRecord } from './compose.js';
import { checkInputs } from './input-checks.js';
import type { AssemblyInputs } from './inputs.js';
import { furtherIssues, issuesOfPartial } from './record-checks.js';

export interface Assembled {
  report: Report;
  bytes: Buffer;
}

export interface Assembly {
  /** Absent if any issue is an error. */
  record?: Assembled;
  /** Each names the owner, file and field that can fix it. */
  issues: Issue[];
}

const placeOf = ({ artifactPath, fieldPath }: Issue): string => `${artifactPath}\n${fieldPath}`;

/** Makes the record, or finds every fault that stands in its way. It reads and writes nothing. */
export function assemble(inputs: AssemblyInputs): Assembly {
  const { path } = recordFileOf(inputs.run);
  const text = jsonText(composeRecord(inputs));
  const bytes = Buffer.from(text);
  // The record is judged as every reader will get it: from its bytes.
  const loaded = hasError(inputs.issues) ? undefined : loadReport(bytes, path, sha256Of);
  const pastLimit = loaded?.ok === false ? loaded.issues.filter(({ fieldPath }) => !fieldPath) : [];
  const ofRecord = loaded?.ok
    ? furtherIssues(loaded.value.record, path, inputs)
    : issuesOfPartial(JSON.parse(text) as JsonObject, path, inputs);

  const ofInputs = [...checkInputs(inputs)];
  const reported = new Set(ofInputs.map(placeOf));
  const found = [
    ...ofInputs,
    ...ofRecord.flatMap((issue) => attribute(issue, inputs)).filter((issue) => !reported.has(placeOf(issue))),
  ];
  const ofWriter = found.filter(({ owner }) => owner === REPORT_WRITER);
  const issues = [
    ...inputs.issues,
    ...(inputs.narrative ? withLines(ofWriter, inputs.narrative.value) : ofWriter),
    ...found.filter(({ owner }) => owner !== REPORT_WRITER),
    ...pastLimit,
  ];
  return loaded?.ok && !hasError(issues) ? { record: { report: loaded.value, bytes }, issues } : { issues };
}

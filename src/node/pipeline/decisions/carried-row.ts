import { dispositionOf } from '../../../core/report/dispositions.js';
import { CITATION_KEYS, isPathLine } from '../../../core/report/ids.js';
import { isObject, listOf, textOf } from '../../../core/json/json-value.js';
import type { Report } from '../../../core/report/load.js';
import type { Clarification } from '../../../core/report/record.js';
import type { Answer } from '../../../core/sidecar/sidecar.js';
import { projectPath } from '../project-path.js';
import { LEAD, type CarriedDecision } from './ledger.js';
import { checkQuestion } from './question-checks.js';

/** Without nulls, and without citations of rows: in a later run the same ids name other rows. */
function portable(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(portable);
  if (!isObject(value)) return value;
  const entries = Object.entries(value).flatMap(([key, child]) => {
    if (!CITATION_KEYS.has(key)) return child === null ? [] : [[key, portable(child)]];
    const places = listOf(child).map(textOf).filter(isPathLine);
    return places.length > 0 ? [[key, places]] : [];
  });
  return Object.fromEntries(entries);
}

/** A question of `report` as a later run carries it, with a sidecar's answer or else the record's own. */
export function carriedRowOf(
  question: Clarification,
  report: Report,
  root: string,
  answer?: Answer,
): CarriedDecision {
  const { status, resolution, ...asked } = portable(question) as Clarification;
  const row = {
    ...asked,
    disposition: dispositionOf(question),
    ...(answer && {
      userInput: answer.value,
      disposition: answer.disposition,
      userRationale: answer.rationale || undefined,
    }),
    carriedFrom: question.carriedFrom || projectPath(root, report.path),
  } as CarriedDecision;
  // Options of a 2.0 record can lack what 3.0 requires. That is never made up; the earlier page has them.
  const fits = checkQuestion(row, { owner: LEAD, artifactPath: report.path }).length === 0;
  return fits ? row : { ...row, options: undefined };
}

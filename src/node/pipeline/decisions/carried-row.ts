import { isObject, listOf, textOf } from '../../../core/json/json-value.js';
import { withSpellingsOf } from '../../../core/json/written-numbers.js';
import { meaningOf } from '../../../core/judge/subject.js';
import { dispositionOf } from '../../../core/report/dispositions.js';
import { CITATION_KEYS, isPathLine } from '../../../core/report/ids.js';
import type { Clarification } from '../../../core/report/record.js';
import type { Report } from '../../../core/report/report.js';
import type { Answer } from '../../../core/sidecar/sidecar.js';
import { projectPath } from '../project-path.js';
import { LEAD, withAnswer, type ActiveClarification, type CarriedDecision } from './ledger.js';
import { checkQuestion } from './question-checks.js';

/** Without nulls, and without citations of rows: in a later run the same ids name other rows. */
function portable(value: unknown): unknown {
  if (Array.isArray(value)) return withSpellingsOf(value, value.map(portable));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).flatMap(([key, child]) => {
    if (!CITATION_KEYS.has(key)) return child === null ? [] : [[key, portable(child)]];
    const places = listOf(child).map(textOf).filter(isPathLine);
    return places.length > 0 ? [[key, places]] : [];
  });
  return withSpellingsOf(value, Object.fromEntries(entries));
}

/** Equal for rows of any run's record or ledger that ask the same thing, with the same options and stakes. */
export function meaningAcrossRuns(row: object): string {
  return meaningOf(portable(row) as Clarification);
}

function ledgerRowOf(question: Clarification): ActiveClarification {
  const { status, resolution, ...row } = portable(question) as ActiveClarification;
  // Options of a 2.0 record can lack what 3.0 requires. That is never made up; the earlier page has them.
  const fits = checkQuestion(row, { owner: LEAD, artifactPath: '' }).length === 0;
  return fits ? row : { ...row, options: undefined };
}

/** A question of `report` as a later run carries it, with a sidecar's answer or else the record's own. */
export function carriedRowOf(
  question: Clarification,
  report: Report,
  root: string,
  answer?: Answer,
): CarriedDecision {
  const row = { ...ledgerRowOf(question), disposition: dispositionOf(question) };
  const carriedFrom = question.carriedFrom || projectPath(root, report.path);
  const answered = answer ? withAnswer(row, answer) : row;
  return withSpellingsOf(question, { ...answered, carriedFrom } as CarriedDecision);
}

/** A question as a later run asks it again. */
export function openRowOf(question: Clarification): ActiveClarification {
  const { userInput, userRationale, disposition, carriedFrom, ...row } = ledgerRowOf(question);
  return withSpellingsOf(question, row);
}

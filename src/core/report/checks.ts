import { checkDirections } from './checks/directions.js';
import { checkCandidates, checkStages } from './checks/plan.js';
import { checkApprovalContexts, checkQuestions } from './checks/questions.js';
import { checkRowIds, checkTexts } from './checks/texts.js';
import { fault, type Issue } from '../json/issue.js';
import { isMarkdownPath } from './file-names.js';
import { recordOrigin } from './owners.js';
import type { ReportRecord } from './record.js';

const CHECKS = [
  checkTexts,
  checkRowIds,
  checkQuestions,
  checkApprovalContexts,
  checkCandidates,
  checkStages,
  checkDirections,
];

/** The checks beyond the core. `validate` and `finalize` fail on these; the page opens and lists them. */
export function checkRecord(record: ReportRecord, path: string): Issue[] {
  // A Markdown plan's record holds the plan's own words, to which no contract applies.
  if (isMarkdownPath(path)) return [];
  return CHECKS.flatMap((check) => [...check(record)]).map(({ fieldPath, reason, severity }) => ({
    ...fault(recordOrigin(path, fieldPath), fieldPath, reason),
    severity: severity ?? 'error',
  }));
}

import type { GivenAnswer } from '../../../core/generated/answers.js';
import { checkQuestions } from '../../../core/report/checks/questions.js';
import { checkCore } from '../../../core/report/check-core.js';
import { fault, type Issue, type Origin } from '../../../core/json/issue.js';
import type { ReportRecord } from '../../../core/report/record.js';
import { responseModelOf } from '../../../core/response/model.js';
import { validateResponse, type Validated } from '../../../core/response/validate.js';

/** Of a known task type, so that a row whose run is not known meets the strictest rules. */
const ANY_RUN = { taskKey: 'any', taskType: 'implementation', seq: '001' };

/** A record that asks just this question, so that a ledger's row is judged by the record's own rules. */
function recordAsking(row: object, taskType = ANY_RUN.taskType): ReportRecord {
  const clarificationItems = [{ ...row, status: 'open', resolution: undefined }];
  return { schemaVersion: '3.0', header: { ...ANY_RUN, taskType }, clarificationItems } as ReportRecord;
}

/** The faults of one row, apart from its links to other rows. */
export function checkQuestion(row: object, origin: Origin, taskType?: string): Issue[] {
  const core = checkCore(recordAsking(row, taskType), '');
  const findings = core.ok ? [...checkQuestions(core.value)] : core.issues;
  return findings.map(({ fieldPath, reason }) =>
    fault(origin, fieldPath.replace('clarificationItems[0].', ''), reason),
  );
}

/** An answer to one row, by the rules of export. */
export function resolveOne(row: object, answer: GivenAnswer): Validated {
  const model = responseModelOf({ ...ANY_RUN, record: recordAsking(row), path: '', sha256: '' });
  return validateResponse(model, { answers: [answer] });
}

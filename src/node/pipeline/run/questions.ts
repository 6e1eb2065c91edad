import { existsSync } from 'node:fs';
import type { Result } from '../../../core/json/issue.js';
import type { Clarification } from '../../../core/report/record.js';
import { findResponse } from '../../files/find-response.js';
import { clarificationItemsOf, readDecisionLedger } from '../decisions/ledger.js';
import { recordFileOf, requiredFileOf, type Run } from '../manifest.js';
import { readRecord } from '../read-record.js';

/** The questions in a run's ledger, with the statuses that the record would give them. */
export function readQuestions(run: Run): Result<Clarification[]> {
  const file = requiredFileOf(run, 'approvalDecisionsPath');
  const ledger = file.ok ? readDecisionLedger(file.value) : file;
  return ledger.ok ? { ok: true, value: clarificationItemsOf(ledger.value) as Clarification[] } : ledger;
}

/** The questions that the person has answered: in the ledger, or in a response that stands for the record. */
export function answeredIdsOf(run: Run): Set<string> {
  const questions = readQuestions(run);
  const inLedger = questions.ok
    ? questions.value.filter(({ status }) => status === 'answered' || status === 'resolved')
    : [];
  const { path } = recordFileOf(run);
  const report = existsSync(path) ? readRecord(path) : undefined;
  const inResponse = report?.ok ? findResponse(report.value).answered : [];
  return new Set([...inLedger, ...inResponse].map(({ id }) => id));
}

import { loadReport } from '../../../../src/core/report/load.js';
import { responseModelOf } from '../../../../src/core/response/model.js';
import { respond } from '../../../../src/core/response/respond.js';

export const option = (answer, disposition = 'answer') => ({
  answer,
  disposition,
  role: 'alternative',
  rationale: 'It fits.',
  reach: 'in-repo',
});

export const question = (id, more = {}) => ({
  id,
  kind: 'decision',
  statement: `What of ${id}?`,
  status: 'open',
  ...more,
});

export const READY = { planningContract: 'selected-direction', outcome: 'plan-ready' };

export function planRecord(seq, clarificationItems, implementationPlanning = READY) {
  const header = { taskKey: 'demo/T-1', taskType: 'implementation-planning', seq };
  return { schemaVersion: '3.0', header, clarificationItems, implementationPlanning };
}

export const recordPath = (seq) =>
  `runs/implementation-planning/reports/final-report-implementation-planning-${seq}.data.json`;
export const sidecarPath = (seq) =>
  `runs/implementation-planning/user-responses/user-response-implementation-planning-${seq}.md`;

/** With the bytes that `tempDir` writes for the record. */
export const reportOf = (record) =>
  loadReport(Buffer.from(JSON.stringify(record, null, 2)), recordPath(record.header.seq)).value;

export const responseOf = (record, answers, day = 1) =>
  respond(responseModelOf(reportOf(record)), answers, new Date(Date.UTC(2026, 4, day))).value;

/** A run's record and its sidecar, as files. */
export function answeredRun(record, answers, day) {
  const { seq } = record.header;
  return { [recordPath(seq)]: record, [sidecarPath(seq)]: responseOf(record, { answers }, day).text };
}

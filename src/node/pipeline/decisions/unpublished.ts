// A ledger can be ahead of its record. What lets the work go on waits for finalize, but what stops it counts at once.
import { dirname, join } from 'node:path';
import { byId, isSameAnswer, recordedAnswerOf, shownVersionOf } from '../../../core/judge/bound-answers.js';
import { consumeResponse, stands, type ConsumedResponse } from '../../../core/judge/judge.js';
import { meaningOf } from '../../../core/judge/subject.js';
import { letsWorkProceed } from '../../../core/report/dispositions.js';
import { blocksApproval } from '../../../core/report/questions.js';
import { questionsOf, type Clarification } from '../../../core/report/record.js';
import type { Report } from '../../../core/report/report.js';
import { findResponse } from '../../files/find-response.js';
import { clarificationItemsOf, LEAD, readDecisionLedger } from './ledger.js';

/** A record does not name its ledger, so that is found by its usual names in `state/`. */
function ledgerRowsOf({ path: recordPath, taskType, seq }: Report): Clarification[] {
  return [`${taskType}-${seq}`, seq].flatMap((tag) => {
    const path = join(dirname(recordPath), `../state/approval-decisions-${tag}.json`);
    const ledger = readDecisionLedger({ owner: LEAD, artifactPath: path, path });
    return ledger.ok ? (clarificationItemsOf(ledger.value) as Clarification[]) : [];
  });
}

/** A refusal that the record lacks, or an open blocker that the record does not ask. */
function isNewStop(row: Clarification, published: Clarification | undefined): boolean {
  const answer = recordedAnswerOf(row);
  if (answer && !letsWorkProceed(answer.disposition))
    return !isSameAnswer(answer, published && recordedAnswerOf(published));
  const isAsked = published && meaningOf(published) === meaningOf(row);
  return row.status === 'open' && blocksApproval(row) && !isAsked;
}

function stopsOf(report: Report): Clarification[] {
  if (report.markdown) return [];
  const published = byId(questionsOf(report.record));
  return ledgerRowsOf(report).filter((row) => isNewStop(row, published.get(row.id)));
}

/** A record's questions, with those rows of its ledger that stop the work. */
export function currentQuestionsOf(report: Report, stops = stopsOf(report)): Clarification[] {
  return [...byId([...questionsOf(report.record), ...stops]).values()];
}

/** The newest response, judged as if finalize had already published those rows. */
export function currentResponseTo(
  report: Report,
  response = findResponse(report),
): ConsumedResponse & { path?: string } {
  const { sidecar, path } = response;
  if (!sidecar || !stands(response)) return response;
  const stops = stopsOf(report);
  if (stops.length === 0) return response;
  const record = { ...report.record, clarificationItems: currentQuestionsOf(report, stops) };
  const answeredVersion = shownVersionOf(report, { ...response, sidecar });
  const next = { ...report, record, sha256: 'unpublished' };
  return { ...consumeResponse(next, { sidecar, path, answeredVersion }), path };
}

// The judge for callers that have only paths.
import type { Result } from '../../core/json/issue.js';
import { feedbackOf, type Feedback } from '../../core/judge/feedback.js';
import type { ConsumedResponse } from '../../core/judge/judge.js';
import { currentResponseTo } from '../pipeline/decisions/unpublished.js';
import { findResponse } from '../files/find-response.js';
import { readReport, readReview } from '../files/read-report.js';

/** What the next run may take from the newest response to a report. A named sidecar counts unless a newer one exists. */
export function readResponse(reportPath: string, sidecarPath?: string): Result<ConsumedResponse> {
  const report = readReport(reportPath);
  if (!report.ok) return report;
  const found = findResponse(report.value, sidecarPath);
  const { path, version, sidecar, answeredVersion, shownQuestions, ...response } = {
    ...found,
    ...currentResponseTo(report.value, found),
  };
  return path !== undefined && !sidecar
    ? { ok: false, issues: response.issues }
    : { ok: true, value: response };
}

/** What the person has responded to a report, a Markdown plan or the files of one review, for an agent to act on. */
export function feedback(paths: string | readonly string[]): Result<Feedback> {
  const report = readReview([paths].flat());
  return report.ok ? { ok: true, value: feedbackOf(report.value, currentResponseTo(report.value)) } : report;
}

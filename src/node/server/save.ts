import { readReport } from '../files/read-report.js';
import { saveSidecar, sidecarPathFor } from '../files/sidecar-file.js';
import type { SaveRequest } from '../../core/generated/save-request.js';
import { formatIssue, type Issue } from '../../core/json/issue.js';
import { responseModelOf } from '../../core/response/model.js';
import { respond } from '../../core/response/respond.js';
import type { SaveReply } from '../../core/response/server-protocol.js';

const REGENERATED =
  'The report has changed since this page was loaded. Reload the page to answer the new version; your draft is kept.';

export const describeIssues = (issues: readonly Issue[]): string => `${issues.map(formatIssue).join('; ')}.`;

const refused = (issues: Issue[]): SaveReply => ({ kind: 'refused', reason: describeIssues(issues) });

/** Builds the sidecar from the report as it is on disk now, and writes it where it belongs. */
export function saveResponse(dataPath: string, { sha256, answers, force }: SaveRequest): SaveReply {
  const report = readReport(dataPath);
  if (!report.ok) return refused(report.issues);
  if (report.value.sha256 !== sha256) return { kind: 'refused', reason: REGENERATED };

  const response = respond(responseModelOf(report.value), answers, new Date());
  if (!response.ok) return refused(response.issues);
  const saved = saveSidecar(sidecarPathFor(report.value), response.value.sidecar, force);
  if (!saved.ok) return refused(saved.issues);
  const { path, loss } = saved.value;
  return loss ? { kind: 'would-lose', loss } : { kind: 'saved', path, text: response.value.text };
}

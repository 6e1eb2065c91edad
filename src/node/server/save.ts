import type { SaveRequest } from '../../core/generated/save-request.js';
import { formatIssue, type Issue } from '../../core/json/issue.js';
import type { Report } from '../../core/report/report.js';
import { responseModelOf } from '../../core/response/model.js';
import { respond } from '../../core/response/respond.js';
import type { SaveReply } from '../../core/response/server-protocol.js';
import { readReview } from '../files/read-report.js';
import { saveSidecar } from '../files/save-sidecar.js';

const REGENERATED =
  'The report has changed since this page was loaded. Reload the page to answer the new version; your draft is kept.';

export interface SavedResponse {
  report: Report;
  path: string;
  version: string;
  /** The sidecar had these very bytes already, as after two exports within a second. */
  isRepeat: boolean;
}

export const describeIssues = (issues: readonly Issue[]): string => `${issues.map(formatIssue).join('; ')}.`;

const refused = (reason: string): { reply: SaveReply } => ({ reply: { kind: 'refused', reason } });

/** Builds the sidecar from the report's files as they are on disk now, and writes it where it belongs. */
export async function saveResponse(
  files: readonly string[],
  { sha256, answers, force, expected }: SaveRequest,
): Promise<{ reply: SaveReply; saved?: SavedResponse }> {
  const read = readReview(files);
  if (!read.ok) return refused(describeIssues(read.issues));
  const report = read.value;
  if (report.sha256 !== sha256) return refused(REGENERATED);

  const response = respond(responseModelOf(report), answers, new Date());
  if (!response.ok) return refused(describeIssues(response.issues));
  const written = await saveSidecar(report, response.value.sidecar, { force, expected });
  if (!written.ok) return refused(describeIssues(written.issues));
  const { path, version, loss } = written.value;
  if (loss) return { reply: { kind: 'would-lose', loss, version } };
  return {
    reply: { kind: 'saved', path, version, text: response.value.text },
    saved: { report, path, version, isRepeat: version === expected },
  };
}

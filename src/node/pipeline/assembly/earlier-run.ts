import { fault, type Result } from '../../../core/json/issue.js';
import type { Report } from '../../../core/report/load.js';
import type { Decisions } from '../../../core/sidecar/sidecar.js';
import { findResponse } from '../../files/find-response.js';
import type { RunFile } from '../manifest.js';

/** An earlier record. Its faults are the lead's, who named it. */
export function ownedBy(file: RunFile, report: Result<Report>): Result<Report> {
  if (report.ok) return report;
  return { ok: false, issues: report.issues.map(({ fieldPath, reason }) => fault(file, fieldPath, reason)) };
}

/** What the person decided on an earlier report. A sidecar that no longer stands is a fault, not a silence. */
export function decisionsOn(report: Report): Result<Decisions> {
  const response = findResponse(report);
  return response.issues.length ? { ok: false, issues: response.issues } : { ok: true, value: response };
}

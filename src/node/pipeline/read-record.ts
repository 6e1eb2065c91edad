import { refuse, type Result } from '../../core/json/issue.js';
import { recordOrigin } from '../../core/report/owners.js';
import type { Report } from '../../core/report/report.js';
import { readReport } from '../files/read-report.js';

/** A report that is a data.json. A Markdown plan belongs to no run, and has no translation or reading copy. */
export function readRecord(path: string): Result<Report> {
  const report = readReport(path);
  if (!report.ok || !report.value.markdown) return report;
  const reason = 'is Markdown, but this command needs a data.json; "open" and "render" take Markdown';
  return refuse(recordOrigin(path), '', reason);
}

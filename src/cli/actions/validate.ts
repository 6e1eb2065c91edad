import { readReport } from '../../files/read-report.js';
import { checkRecord } from '../../report/checks.js';
import { hasError } from '../../report/issue.js';
import { print, printJson, tellIssues } from '../output.js';

export function validate(paths: string[], { json }: { json?: boolean }): void {
  const issues = paths.flatMap((path) => {
    const report = readReport(path);
    const found = report.ok ? checkRecord(report.value.record, path) : report.issues;
    if (!json) tellIssues(found);
    if (!json && !hasError(found)) print(`${path}: valid`);
    return found;
  });
  if (json) printJson({ ok: !hasError(issues), issues });
  if (hasError(issues)) process.exitCode = 1;
}

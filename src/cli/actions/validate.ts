import { requireReportsUnder } from '../../files/find-reports.js';
import { readReport } from '../../files/read-report.js';
import { isFolder } from '../../files/read.js';
import { checkRecord } from '../../report/checks.js';
import { hasError, type Issue } from '../../report/issue.js';
import { print, printJson, tellIssues } from '../output.js';

export function validate(paths: string[], { json }: { json?: boolean }): void {
  function told(path: string, issues: Issue[]): Issue[] {
    if (!json) tellIssues(issues);
    if (!json && !hasError(issues)) print(`${path}: valid`);
    return issues;
  }
  function checkFile(path: string): Issue[] {
    const report = readReport(path);
    return told(path, report.ok ? checkRecord(report.value.record, path) : report.issues);
  }
  function checkFolder(folder: string): Issue[] {
    const found = requireReportsUnder(folder);
    return found.ok ? found.value.flatMap(checkFile) : told(folder, found.issues);
  }

  const issues = paths.flatMap((path) => (isFolder(path) ? checkFolder(path) : checkFile(path)));
  if (json) printJson({ ok: !hasError(issues), issues });
  if (hasError(issues)) process.exitCode = 1;
}

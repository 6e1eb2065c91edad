import { isFolder, readJsonFile } from '../../files/read.js';
import { checkRecord } from '../../report/checks.js';
import { checkCore } from '../../report/core.js';
import { hasError, type Issue } from '../../report/issue.js';
import { recordOrigin } from '../../report/owners.js';
import { print, printJson, tellIssues } from '../output.js';

export async function validate(paths: string[], { json }: { json?: boolean }): Promise<void> {
  function told(path: string, issues: Issue[]): Issue[] {
    if (!json) tellIssues(issues);
    if (!json && !hasError(issues)) print(`${path}: valid`);
    return issues;
  }
  function checkFile(path: string): Issue[] {
    // Not `readReport`, whose hash nothing here needs.
    const data = readJsonFile(path, recordOrigin(path));
    const record = data.ok ? checkCore(data.value, path) : data;
    return told(path, record.ok ? checkRecord(record.value, path) : record.issues);
  }
  async function checkFolder(folder: string): Promise<Issue[]> {
    const { requireReportsUnder } = await import('../../files/find-reports.js');
    const found = requireReportsUnder(folder);
    return found.ok ? found.value.flatMap(checkFile) : told(folder, found.issues);
  }

  let issues: Issue[] = [];
  for (const path of paths)
    issues = issues.concat(isFolder(path) ? await checkFolder(path) : checkFile(path));
  if (json) printJson({ ok: !hasError(issues), issues });
  if (hasError(issues)) process.exitCode = 1;
}

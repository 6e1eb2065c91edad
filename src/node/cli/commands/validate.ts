import type { Command } from 'commander';
import { hasError, type Issue } from '../../../core/json/issue.js';
import { checkCore } from '../../../core/report/check-core.js';
import { checkRecord } from '../../../core/report/checks.js';
import { recordOrigin } from '../../../core/report/owners.js';
import { isFolder, readJsonFile } from '../../files/read.js';
import { exampleHelp } from '../flags.js';
import { print, printJson, printIssues } from '../output.js';

async function validate(paths: string[], { json }: { json?: boolean }): Promise<void> {
  function told(path: string, issues: Issue[]): Issue[] {
    if (!json) printIssues(issues);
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

export function define(command: Command): void {
  command
    .argument('<data.json...>', 'reports, or folders of them')
    .option('--json', 'print {ok, issues} as JSON')
    .addHelpText('after', exampleHelp('validate final-report-error-analysis-001.data.json', 'validate runs'))
    .action(validate);
}

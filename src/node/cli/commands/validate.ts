import type { Command } from 'commander';
import { hasError, type Issue } from '../../../core/json/issue.js';
import { checkCore } from '../../../core/report/check-core.js';
import { checkRecord } from '../../../core/report/checks.js';
import { isMarkdownPath } from '../../../core/report/file-names.js';
import { recordOrigin } from '../../../core/report/owners.js';
import { isFolder, readJsonFile } from '../../files/read.js';
import { exampleHelp } from '../flags.js';
import { print, printJson, printIssues } from '../output.js';

async function validate(paths: string[], { json }: { json?: boolean }): Promise<void> {
  function printed(path: string, issues: Issue[]): Issue[] {
    if (!json) printIssues(issues);
    if (!json && !hasError(issues)) print(`${path}: valid`);
    return issues;
  }
  function checkFile(path: string): Issue[] {
    // `readReport` would also compute a hash, which nothing here needs.
    const data = readJsonFile(path, recordOrigin(path));
    const record = data.ok ? checkCore(data.value, path) : data;
    return printed(path, record.ok ? checkRecord(record.value, path) : record.issues);
  }
  async function checkPlan(path: string): Promise<Issue[]> {
    const plan = (await import('../../files/read-report.js')).readReport(path);
    return printed(path, plan.ok ? [] : plan.issues);
  }
  async function checkFolder(folder: string): Promise<Issue[]> {
    const { requireReportsUnder } = await import('../../files/find-reports.js');
    const found = requireReportsUnder(folder);
    return found.ok ? found.value.flatMap(checkFile) : printed(folder, found.issues);
  }

  let issues: Issue[] = [];
  for (const path of paths)
    issues = issues.concat(
      await (isFolder(path) ? checkFolder : isMarkdownPath(path) ? checkPlan : checkFile)(path),
    );
  if (json) printJson({ ok: !hasError(issues), issues });
  if (hasError(issues)) process.exitCode = 1;
}

export function define(command: Command): void {
  command
    .argument('<file...>', 'Markdown plans, .data.json reports, or folders of reports')
    .option('--json', 'print {ok, issues} as JSON')
    .addHelpText('after', exampleHelp('validate final-report-error-analysis-001.data.json', 'validate runs'))
    .action(validate);
}

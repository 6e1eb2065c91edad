import { readReport } from '../../files/read-report.js';
import { readSidecar } from '../../files/sidecar-file.js';
import { hasError } from '../../report/issue.js';
import { checkSidecar } from '../../response/check-sidecar.js';
import { responseModelOf } from '../../response/model.js';
import { printJson, tellIssues, valueOrTell } from '../output.js';

export function parse(path: string, options: { report?: string }): void {
  const sidecar = valueOrTell(readSidecar(path));
  if (!sidecar) return;

  if (options.report !== undefined) {
    const report = valueOrTell(readReport(options.report));
    if (!report) return;
    const issues = checkSidecar(sidecar, responseModelOf(report), path);
    tellIssues(issues);
    if (hasError(issues)) return;
  }
  printJson(sidecar);
}

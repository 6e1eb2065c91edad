import type { Command } from 'commander';
import { refuse, type Result } from '../../../core/json/issue.js';
import { userOrigin } from '../../../core/response/read-sidecar.js';
import type { Sidecar } from '../../../core/sidecar/sidecar.js';
import { findResponse } from '../../files/find-response.js';
import { readReview } from '../../files/read-report.js';
import { readSidecarFile } from '../../files/response-files.js';
import { exampleHelp, repeatable } from '../flags.js';
import { printJson, printIssues, valueOrPrintIssues } from '../output.js';

/** The sidecar, if it is the person's newest word on this very report. */
function standingSidecar(path: string, reportPaths: string[]): Result<Sidecar> {
  const report = readReview(reportPaths);
  if (!report.ok) return report;
  const { path: newest, sidecar, issues, warnings } = findResponse(report.value, path);
  if (newest !== path) return refuse(userOrigin(path), '', `no longer counts: ${newest} is a newer response`);
  if (!sidecar || issues.length > 0) return { ok: false, issues };
  printIssues(warnings);
  return { ok: true, value: sidecar };
}

function parse(path: string, moreFiles: string[], { report }: { report?: string[] }, command: Command): void {
  if (!report && moreFiles.length > 0) command.error('error: parse reads one sidecar');
  const sidecar = valueOrPrintIssues(
    report ? standingSidecar(path, [...report, ...moreFiles]) : readSidecarFile(path).sidecar,
  );
  if (sidecar) printJson(sidecar);
}

export function define(command: Command): void {
  command
    .argument('<sidecar.md>', 'the sidecar to read')
    .argument('[file...]', 'after --report, the other Markdown files of the review')
    .option(
      '--report <file>',
      'refuse it unless it is the newest response to this very report or plan',
      repeatable,
    )
    .addHelpText('after', exampleHelp('parse user-responses/user-response-error-analysis-001.md'))
    .action(parse);
}

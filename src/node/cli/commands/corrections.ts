import { relative } from 'node:path';
import type { Command } from 'commander';
import { hasError, quoteValue, type Issue } from '../../../core/json/issue.js';
import { REPORT_WRITER } from '../../../core/report/owners.js';
import { applyCorrections } from '../../pipeline/corrections/apply.js';
import { checkCorrections, type Check } from '../../pipeline/corrections/check.js';
import { initCorrections } from '../../pipeline/corrections/init.js';
import { openLedger } from '../../pipeline/corrections/ledger.js';
import { loadRun, namedFile } from '../../pipeline/manifest.js';
import { exampleHelp, type RunFlags, runCommand } from '../flags.js';
import { print, printJson, showProgress, printIssues, valueOrPrintIssues } from '../output.js';

interface Flags extends RunFlags {
  corrections: string;
  rewriteResults?: string;
  json?: boolean;
}

interface CheckSummary extends Pick<Check, 'mechanical' | 'corrections' | 'issues'> {
  baseNarrativeSha256: string | null;
  /** From `apply`: the activity row, or null if nothing was written. */
  activityId?: string | null;
}

async function outcomeOf(flags: Flags, applies: boolean): Promise<CheckSummary> {
  const run = loadRun(flags.runManifest, flags.projectRoot);
  const ledger = run.ok ? openLedger(run.value, flags.corrections) : run;
  if (!ledger.ok)
    return { mechanical: false, baseNarrativeSha256: null, corrections: [], issues: ledger.issues };

  const results =
    flags.rewriteResults === undefined
      ? undefined
      : namedFile(ledger.value.run, flags.rewriteResults, REPORT_WRITER);
  const checked = checkCorrections(ledger.value, results);
  const { ok, mechanical, corrections, issues } = checked;
  const outcome = { mechanical, baseNarrativeSha256: ledger.value.base.sha256, corrections, issues };
  if (!applies || !ok) return outcome;
  const applied = await applyCorrections(ledger.value, checked, results);
  const failures: Issue[] = applied.ok ? [] : applied.issues;
  return {
    ...outcome,
    issues: [...failures, ...issues],
    activityId: (applied.ok && applied.value?.id) || null,
  };
}

function conclusionOf({ mechanical, corrections, activityId }: CheckSummary): string {
  if (activityId) return `Applied, and recorded as ${activityId}.`;
  if (corrections.length === 0) return 'No defect, and nothing to apply.';
  return `No defect. Next: ${mechanical ? 'corrections apply' : 'writer run --corrections'}`;
}

async function runCorrections(flags: Flags, applies: boolean): Promise<void> {
  showProgress('checking the narrative');
  const outcome = await outcomeOf(flags, applies);
  showProgress('');
  const ok = !hasError(outcome.issues);
  if (!ok) process.exitCode = 1;
  if (flags.json) return printJson({ ok, ...outcome });

  printIssues(outcome.issues);
  if (!ok) return;
  for (const { id, op, path, derived, replacement } of outcome.corrections)
    print(`${id}  ${op}  ${path}${derived ? ` = ${quoteValue(replacement)}` : ''}`);
  print(`Base narrative SHA-256: ${outcome.baseNarrativeSha256}`);
  print(conclusionOf(outcome));
}

function init({ runManifest, projectRoot }: RunFlags): void {
  const run = loadRun(runManifest, projectRoot);
  const ledger = valueOrPrintIssues(run.ok ? initCorrections(run.value) : run);
  if (ledger) print(relative('', ledger.path));
}

const ACTIONS = {
  check: 'try a ledger on a scratch copy of its base, and list every defect of the result',
  apply: 'check a ledger, write the corrected narrative and record the activity',
} as const;

export function define(command: Command): void {
  const initExample = 'corrections init --run-manifest run-manifest.json';
  const example = (name: string): string =>
    `corrections ${name} --run-manifest run-manifest.json --corrections corrections.json`;
  const corrections = command.addHelpText(
    'after',
    exampleHelp(initExample, example('check'), example('apply')),
  );

  runCommand(
    corrections,
    'init',
    "keep a copy of the narrative, start an empty ledger, and print the ledger's path",
  )
    .addHelpText('after', exampleHelp(initExample))
    .action(init);

  for (const name of ['check', 'apply'] as const) {
    runCommand(corrections, name, ACTIONS[name])
      .requiredOption('--corrections <file>', 'the corrections ledger')
      .option('--rewrite-results <file>', "the writer's values for the ledger's rewrites")
      .option('--json', 'print {ok, mechanical, baseNarrativeSha256, corrections, issues} as JSON')
      .addHelpText('after', exampleHelp(example(name)))
      .action(async (flags) => runCorrections(flags, name === 'apply'));
  }
}

import type { Command } from 'commander';
import { timestampOf } from '../../../core/json/timestamp.js';
import { appendActivity } from '../../pipeline/activity.js';
import { loadRun, requiredFileOf } from '../../pipeline/manifest.js';
import { addLedgerOrRunFlags, exampleHelp, repeatable, type RunFlags } from '../flags.js';
import { print, valueOrPrintIssues } from '../output.js';

interface Flags extends RunFlags {
  ledger?: string;
  kind: string;
  summary: string;
  actor: string;
  at?: string;
  clarificationRef?: string[];
  planItemId?: string[];
  evidenceRef?: string[];
}

function ledgerOfRun({ runManifest, projectRoot }: Flags): string | undefined {
  const run = loadRun(runManifest, projectRoot);
  return valueOrPrintIssues(run.ok ? requiredFileOf(run.value, 'leadEventsPath') : run)?.path;
}

async function append(flags: Flags): Promise<void> {
  const { kind, summary, actor, at } = flags;
  const ledger = flags.ledger || ledgerOfRun(flags);
  if (!ledger) return;
  const row = valueOrPrintIssues(
    await appendActivity(ledger, {
      at: at ?? timestampOf(new Date()),
      actor,
      kind,
      summary,
      clarificationRefs: flags.clarificationRef,
      planItemIds: flags.planItemId,
      evidenceRefs: flags.evidenceRef,
    }),
  );
  if (row) print(row.id);
}

export function define(command: Command): void {
  const example = exampleHelp(
    'activity append --kind answer-checked --summary "Stage 2 follows the answer." --clarification-ref C-001 --plan-item-id P-Step-3',
  );
  addLedgerOrRunFlags(command.addHelpText('after', example).command('append'))
    .description('add one row under the next free A-NNN, and print that id')
    .option(
      '--ledger <file>',
      "the activity ledger, made if it is missing (default: the manifest's leadEventsPath)",
    )
    .requiredOption('--kind <kind>', 'lowercase words joined by hyphens, such as plan-verified')
    .requiredOption('--summary <text>', 'what happened')
    .option('--actor <name>', 'who did it', 'lead')
    .option('--at <time>', 'when, such as 2026-05-17T10:00:00Z (default: now)')
    .option('--clarification-ref <id>', 'a question that it concerns; repeat it for more', repeatable)
    .option('--plan-item-id <id>', 'a row of the plan that it concerns; repeat it for more', repeatable)
    .option('--evidence-ref <ref>', "a row's id or a path:line; repeat it for more", repeatable)
    .addHelpText('after', example)
    .action(append);
}

import type { Command } from 'commander';
import { timestampOf } from '../../../core/json/timestamp.js';
import { appendActivity } from '../../pipeline/activity.js';
import { exampleHelp, repeatable } from '../flags.js';
import { print, valueOrPrintIssues } from '../output.js';

interface Flags {
  ledger: string;
  kind: string;
  summary: string;
  actor: string;
  at?: string;
  clarificationRef?: string[];
  planItemId?: string[];
  evidenceRef?: string[];
}

async function append(flags: Flags): Promise<void> {
  const { ledger, kind, summary, actor, at } = flags;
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
    'activity append --ledger state/lead-events.jsonl --kind answer-checked --summary "Stage 2 follows the answer." --clarification-ref C-001 --plan-item-id P-Step-3',
  );
  command
    .addHelpText('after', example)
    .command('append')
    .description('add one row under the next free A-NNN, and print that id')
    .requiredOption('--ledger <file>', "the manifest's leadEventsPath; made if it is missing")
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

import type { Command } from 'commander';
import { exampleHelp } from '../example-help.js';
import { repeatable } from '../repeatable.js';

export function define(program: Command): void {
  const example = exampleHelp(
    'activity append --ledger state/lead-events.jsonl --kind answer-checked --summary "Stage 2 follows the answer." --clarification-ref C-001 --plan-item-id P-Step-3',
  );
  program
    .command('activity')
    .description('record what happened during a run in its activity ledger')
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
    .action(async (options) => (await import('../actions/activity.js')).append(options));
}

import type { Command } from 'commander';
import { hookEventOf } from '../../agents/claude-events.js';
import { exampleHelp } from '../flags.js';
import { valueOrPrintIssues } from '../output.js';
import { withServerFlags, type ServerFlags } from '../server-flags.js';
import { readStandardInput } from '../standard-input.js';

async function hook(flags: ServerFlags): Promise<void> {
  const data = await readStandardInput({ owner: 'agent', artifactPath: 'the hook event' });
  const event = hookEventOf(valueOrPrintIssues(data));
  if (event) await (await import('../answer-hook.js')).answerHook(event, flags);
}

export function define(command: Command): void {
  withServerFlags(command)
    .addHelpText('after', '\nClaude Code runs this command. "final-report install claude-code" sets that up.')
    .addHelpText('after', exampleHelp('hook < event.json'))
    // Wrong usage would end with 2, which Claude Code takes as an order to block the tool.
    .exitOverride(({ exitCode }) => process.exit(exitCode))
    .action(hook);
}

import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { Argument, type Command } from 'commander';
import { HOOKED_TOOLS, type HookName } from '../../agents/claude-events.js';
import { setHooks } from '../../agents/claude-settings.js';
import { shellCommand } from '../../pipeline/shell-command.js';
import { exampleHelp } from '../flags.js';
import { print, valueOrPrintIssues } from '../output.js';

interface Options {
  user?: boolean;
  questions?: boolean;
  remove?: boolean;
}

/** Node and this program by their real paths. Claude Code gives hooks to a POSIX shell, on Windows to Git Bash. */
function hookCommand(): string {
  return shellCommand([process.execPath, realpathSync(process.argv[1] ?? ''), 'hook'], 'linux');
}

function install(_agent: string, { user, questions, remove }: Options): void {
  const path = user
    ? join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude'), 'settings.json')
    : resolve('.claude', 'settings.local.json');
  const events: HookName[] = ['PermissionRequest', 'PostToolUse'];
  if (questions || remove) events.push('PreToolUse');

  const changes = valueOrPrintIssues(setHooks(path, events, remove ? undefined : hookCommand()));
  if (!changes) return;
  for (const { event, change } of changes) print(`${change} the ${event} hook for ${HOOKED_TOOLS[event]}.`);
  if (changes.length) print(`Changed ${path}. Start a new session of Claude Code to use it.`);
  else
    print(`Nothing was changed: ${path} ${remove ? 'has none of these hooks' : 'has these hooks already'}.`);
}

export function define(command: Command): void {
  command
    .addArgument(
      new Argument('<agent>', 'the agent to set up; others use "final-report mcp"').choices(['claude-code']),
    )
    .option('--user', "change your own settings, not this project's .claude/settings.local.json")
    .option('--questions', "also show the agent's multiple-choice questions in the browser")
    .option('--remove', 'remove all of these hooks again')
    .addHelpText('after', exampleHelp('install claude-code', 'install claude-code --user --questions'))
    .action(install);
}

// Flags and help text that several commands share.
import { InvalidArgumentError, type Command } from 'commander';

/** The closing part of a command's `--help`. */
export function exampleHelp(...commands: string[]): string {
  const lines = commands.map((command) => `  final-report ${command}`);
  return `\n${commands.length > 1 ? 'Examples' : 'Example'}:\n${lines.join('\n')}`;
}

/** Gathers the values of a flag that may be given more than once. */
export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export interface RunFlags {
  runManifest: string;
  projectRoot?: string;
}

export const PROJECT_ROOT_HELP = "where the manifest's paths start (default: the current folder)";

/**
 * Adds the flags that name a run. Without `--run-manifest`, that is the run which `run init` made last, unless
 * the command has been given the `alternative` to a run.
 */
export function addRunFlags(
  command: Command,
  alternative?: { name: string; isGiven: () => boolean },
): Command {
  return command
    .option('--run-manifest <file>', "the run's manifest (default: the one that run init made last)")
    .option('--project-root <dir>', PROJECT_ROOT_HELP)
    .hook('preAction', async () => {
      const { runManifest, projectRoot = '.' } = command.opts<Partial<RunFlags>>();
      if (runManifest !== undefined || alternative?.isGiven()) return;
      const newest = (await import('../pipeline/run/newest.js')).newestManifest(projectRoot);
      if ('path' in newest) return void command.setOptionValue('runManifest', newest.path);
      command.error(
        `error: give ${alternative ? `either ${alternative.name} or ` : ''}--run-manifest (${newest.reason})`,
      );
    });
}

/** The same, for a command that takes a data.json in place of a run. */
export function addReportOrRunFlags(command: Command, description: string): Command {
  return addRunFlags(command.argument('[data.json]', description), {
    name: 'a data.json',
    isGiven: () => command.args.length > 0,
  }).hook('preAction', () => {
    const { runManifest, projectRoot } = command.opts<Partial<RunFlags>>();
    if (command.args.length === 0) return;
    if (runManifest !== undefined) command.error('error: give either a data.json or --run-manifest');
    if (projectRoot !== undefined) command.error('error: --project-root goes with --run-manifest');
  });
}

/** The same, for a command that takes `--ledger` in place of a run. */
export function addLedgerOrRunFlags(command: Command): Command {
  return addRunFlags(command, { name: '--ledger', isGiven: () => Boolean(command.opts().ledger) });
}

/** A subcommand that works on one run. */
export function runCommand(parent: Command, name: string, description: string): Command {
  return addRunFlags(parent.command(name).description(description));
}

export const WORKER_SECONDS = 1800;
const DAY = 86_400;

/** A worker's time limit. */
export function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= DAY) return seconds;
  throw new InvalidArgumentError(`Give a number of seconds above 0 and up to ${DAY}.`);
}

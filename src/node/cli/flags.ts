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

export function addRunFlags(command: Command): Command {
  return command
    .requiredOption('--run-manifest <file>', "the run's manifest")
    .option('--project-root <dir>', PROJECT_ROOT_HELP);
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

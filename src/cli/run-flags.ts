import type { Command } from 'commander';

export interface RunFlags {
  runManifest: string;
  projectRoot?: string;
}

/** A subcommand that works on one run. */
export function runCommand(parent: Command, name: string, description: string): Command {
  return parent
    .command(name)
    .description(description)
    .requiredOption('--run-manifest <file>', "the run's manifest")
    .option('--project-root <dir>', "where the manifest's paths start (default: the current folder)");
}

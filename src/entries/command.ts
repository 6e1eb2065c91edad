import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { COMMANDS } from '../node/cli/command-table.js';
import { secondNamesHelp, withOwnName } from '../node/cli/second-names.js';
import { printText, printMessage } from '../node/cli/output.js';
import { describeFileError, isSystemError } from '../node/files/file-fault.js';

async function main(typed: string[]): Promise<void> {
  const program = new Command('final-report')
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: printText })
    .showHelpAfterError('Run with --help for usage and an example.')
    .helpCommand(false)
    .addHelpText('after', `${secondNamesHelp()}\n\nExample:\n  final-report review plan.md`);
  const args = withOwnName(typed[0] === 'help' ? [...typed.slice(1), '--help'] : typed);

  for (const { name, group, summary, load } of COMMANDS) {
    const command = program.command(name).description(summary).helpGroup(group);
    if (name === args[0]) (await load()).define(command);
  }
  await program.parseAsync(args, { from: 'user' });
}

main(process.argv.slice(2)).catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (isSystemError(error)) {
    printMessage([error.path, describeFileError(error)].filter(Boolean).join(': '));
    process.exitCode = 1;
  } else {
    throw error;
  }
});

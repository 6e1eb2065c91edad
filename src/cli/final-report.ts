import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { describeFileError, isSystemError } from '../files/file-fault.js';
import { printText, tell } from './output.js';

const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', {
  eager: true,
  import: 'define',
});

const program = new Command('final-report')
  .description(description)
  .version(version)
  .exitOverride()
  .configureOutput({ writeOut: printText })
  .showHelpAfterError('Run with --help for usage and an example.')
  .addHelpText('after', '\nExample:\n  final-report open final-report-implementation-planning-001.data.json');
for (const define of Object.values(commands)) define(program);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (isSystemError(error)) {
    tell([error.path, describeFileError(error)].filter(Boolean).join(': '));
    process.exitCode = 1;
  } else {
    throw error;
  }
});

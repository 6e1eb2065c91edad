import { InvalidArgumentError, type Command } from 'commander';

export interface ServerFlags {
  port?: number;
  browser: boolean;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a whole number up to 65535, or 0 for any free port.');
}

/** The flags of every command that shows a page. */
export function withServerFlags(command: Command): Command {
  return command
    .option(
      '--port <number>',
      'the port to listen on (default: the same one each time for these files)',
      parsePort,
    )
    .option('--no-browser', 'only print the address');
}

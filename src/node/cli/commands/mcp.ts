import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Command } from 'commander';
import { createReviews } from '../../agents/mcp-reviews.js';
import { createMcpServer } from '../../agents/mcp-server.js';
import { exampleHelp } from '../flags.js';
import { printMessage } from '../output.js';
import { withServerFlags, type ServerFlags } from '../server-flags.js';

async function mcp({ port, browser }: ServerFlags): Promise<void> {
  const reviews = createReviews({ port, browser, onMessage: printMessage });
  const server = createMcpServer(reviews);
  server.server.onerror = (error) => printMessage(`A message from the client was ignored: ${error.message}`);
  // A client ends the session by closing standard input, and open pages would keep the process alive.
  process.stdin.once('end', reviews.close);
  await server.connect(new StdioServerTransport());
}

export function define(command: Command): void {
  withServerFlags(command)
    .addHelpText('after', '\nAn agent starts this command, and gets the tools "review", "ask" and "wait".')
    .addHelpText('after', exampleHelp('mcp'))
    .action(mcp);
}

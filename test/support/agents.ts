import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { privateEnv } from './open-server.js';
import { CLI } from './run-cli.js';

export const PLAN = `# Retry failed uploads

Uploads are retried three times, with a pause of one second.

The queue is emptied every night.

## Open questions

- Should a person be paged after the last retry?
`;

export const REVISED_PLAN = PLAN.replace('three times', 'five times');

/** An event of Claude Code, with the fields that its published types require. */
export function hookEvent(cwd, name, input, more = {}) {
  return JSON.stringify({
    session_id: 'session-1',
    transcript_path: `${cwd}/transcript.jsonl`,
    cwd,
    hook_event_name: name,
    tool_name: name === 'PreToolUse' ? 'AskUserQuestion' : 'ExitPlanMode',
    tool_input: input,
    ...(name !== 'PermissionRequest' && { tool_use_id: 'tool-1' }),
    ...more,
  });
}

/** For a test runner's fixture. `connect(cwd)` starts the built `final-report mcp`, and gives the SDK's client for it. */
export async function withMcp(use) {
  const clients = [];
  const env = privateEnv();
  await use(async (cwd, command = CLI) => {
    const client = new Client({ name: 'test', version: '1' });
    clients.push(client);
    const args = [command, 'mcp', '--no-browser'];
    const transport = new StdioClientTransport({
      command: process.execPath,
      args,
      cwd,
      env,
      stderr: 'ignore',
    });
    await client.connect(transport);
    const call = (name, input, options) => client.callTool({ name, arguments: input }, undefined, options);
    return { client, transport, call };
  });
  await Promise.all(clients.map((client) => client.close()));
}

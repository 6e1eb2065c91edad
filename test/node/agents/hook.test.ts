import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { writeNotes } from '../../../src/core/notes/format.js';
import { hookEvent, PLAN, REVISED_PLAN } from '../../support/agents.js';
import { privateEnv } from '../../support/open-server.js';
import { runCli } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';
import { loadPage, test } from '../server/client.js';

test('any other event or bad input prints nothing, stores nothing and never blocks the agent', () => {
  const cwd = tempDir();
  const plan = (input, more) => hookEvent(cwd, 'PermissionRequest', input, more);
  const twice = { question: 'Which?', options: [] };
  const cases = [
    [0, plan({ command: 'ls' }, { tool_name: 'Bash' })],
    [0, plan({ plan: PLAN }, { hook_event_name: 'constructor' })],
    [0, hookEvent(cwd, 'PostToolUse', { plan: PLAN })],
    [0, '[]'],
    [1, ''],
    [1, '{"hook_event_name":'],
    [1, plan({})],
    [1, plan({ plan: 7 })],
    [1, plan({ planFilePath: join(cwd, 'missing.md') })],
    [1, plan({ plan: PLAN }, { cwd: join(cwd, 'missing') })],
    [1, plan({ plan: PLAN }, { session_id: null })],
    [1, hookEvent(cwd, 'PreToolUse', { questions: 'Which?' })],
    [1, hookEvent(cwd, 'PreToolUse', { questions: [twice, twice] })],
    [1, plan({ plan: PLAN }), '--no-such-flag'],
    [1, plan({ plan: PLAN }), '--port', 'http'],
  ];
  for (const [status, input, ...flags] of cases) {
    const result = runCli(['hook', '--no-browser', ...flags], {
      input,
      cwd,
      env: privateEnv(),
      timeout: 20_000,
    });
    expect([result.status, result.stdout, result.stderr !== ''], input).toEqual([status, '', status === 1]);
  }
  expect(readdirSync(cwd)).toEqual([]);
});

test('an approval is not passed on for a plan file that changed meanwhile', async ({ serve }) => {
  const cwd = tempDir({ 'plan.md': PLAN });
  const planFilePath = join(cwd, 'plan.md');
  const hook = await serve([], {
    name: 'hook',
    input: hookEvent(cwd, 'PermissionRequest', { plan: PLAN, planFilePath }),
  });
  writeFileSync(planFilePath, REVISED_PLAN);
  await (await loadPage(hook.url)).save({ answers: { planDecision: { status: 'approved' } } });
  expect(await hook.ended).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('changed during'),
  });
});

test("long feedback is cut at a note's end, and names the sidecar", async ({ serve }) => {
  const hook = await serve([], {
    name: 'hook',
    input: hookEvent(tempDir(), 'PermissionRequest', { plan: PLAN }),
  });
  const notes = Array.from({ length: 40 }, () => ({
    kind: 'comment',
    rows: [],
    quote: 'Uploads',
    text: `${'word '.repeat(90)}END`,
  }));
  const planDecision = { status: 'revision-requested', reason: writeNotes('', notes) };
  const { path } = await (await loadPage(hook.url)).save({ answers: { planDecision } });
  const { message } = JSON.parse((await hook.ended).stdout).hookSpecificOutput.decision;
  expect(message.length).toBeLessThan(10_000);
  expect(message).toMatch(/END\n\nThe rest is too long/);
  expect(message.endsWith(path)).toBe(true);
});

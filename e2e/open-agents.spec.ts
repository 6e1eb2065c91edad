import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { followServer, privateEnv } from '../test/support/open-server.js';
import { CLI, runCli } from '../test/support/run-cli.js';
import { tempDir } from '../test/support/temp-dir.js';
import { noteOnRetries, send } from './support/reviewing.js';
import { test as base } from './support/served.js';
import { answerBox, expect } from './support/viewer.js';

const guide = readFileSync(new URL('../docs/agents.md', import.meta.url), 'utf8');

/** The first code block of the guide that holds `words`. */
const blockWith = (words) =>
  [...guide.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, text]) => text).find((text) => text.includes(words));

/** The command as installed, but for opening a browser. */
const INSTALLED = `set -e
final-report() { case "$1" in open|review) set -- "$@" --no-browser;; esac; "$NODE" "$CLI" "$@"; }
`;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  runScript: async ({}, use) => {
    const shells = [];
    const env = privateEnv({ NODE: process.execPath, CLI });
    await use((script, cwd) => {
      shells.push(spawn('bash', ['-c', INSTALLED + script], { cwd, env, detached: true }));
      return followServer(shells.at(-1));
    });
    for (const { exitCode, pid } of shells) if (exitCode === null) process.kill(-pid);
  },
});

test("the guide's two rounds run as written", async ({ page, runScript }) => {
  const plan = blockWith('# Retry failed uploads');
  const cwd = tempDir({ 'plan.md': plan });
  const first = await runScript(blockWith('review plan.md'), cwd);
  await page.goto(first.url);
  await noteOnRetries(page, 'Too few.');
  await send(page, 'Request revision');
  expect(await first.ended).toMatchObject({ status: 3, stdout: blockWith('Outcome: revise') });
  const printed = runCli(['feedback', 'plan.md', '--json'], { cwd }).stdout;
  expect(JSON.parse(printed)).toEqual(JSON.parse(blockWith('"outcome": "revise"')));

  writeFileSync(join(cwd, 'plan.md'), plan.replace('three', 'five'));
  const second = await runScript(blockWith('--reply 1'), cwd);
  await page.goto(second.url);
  await expect(page.locator('main')).toContainText('Raised to five.');
  await send(page, 'Approve');
  expect((await second.ended).status).toBe(0);
});

test('asking with a JSON report, open --wait and parse runs as written', async ({ page, runScript }) => {
  const agent = await runScript(
    blockWith('--wait'),
    tempDir({ 'question.data.json': blockWith('schemaVersion') }),
  );
  await page.goto(agent.url);
  await answerBox(page, 'C-001').fill('Yes, today.');
  await send(page);
  const { status, stdout } = await agent.ended;
  expect(status).toBe(0);
  expect(JSON.parse(stdout.slice(stdout.indexOf('{'))).answers).toEqual([
    { id: 'C-001', kind: 'decision', disposition: 'answer', value: 'Yes, today.', rationale: '' },
  ]);
});

import { mkdtempSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { runProgram } from '../../../support/run-folder.js';
import { planRun, VERIFIER } from '../../../support/run-plan.js';

async function preparedRun() {
  const run = await planRun(['One.']);
  await run.ok('plan-items prepare --worker ann --worker bob');
  return run;
}

test.skipIf(!which.sync('tmux', { nothrow: true }))('team dispatch gives each job a tmux pane', async () => {
  const run = await preparedRun();
  // A server of this test's own. A socket's path must be short, so it is not under the usual temporary folder.
  const folder = mkdtempSync('/tmp/final-report-tmux-');
  run.env = { TMUX_TMPDIR: folder, TMUX: undefined, HOME: folder, XDG_CONFIG_HOME: folder };
  const tmux = (...args) => runProgram('tmux', args, { env: run.env });
  onTestFinished(async () => {
    await tmux('kill-server');
    rmSync(folder, { recursive: true });
  });

  const { status, stderr } = await run.on(
    'team dispatch',
    '--verifier',
    `until [ -e go ]; do sleep 0.1; done; ${VERIFIER};`,
  );
  expect([status, stderr]).toEqual([0, expect.stringContaining('tmux attach')]);
  expect((await tmux('list-panes', '-a')).stdout.trim().split('\n')).toHaveLength(2);
  expect(await run.on('team await --timeout 0.1')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('dispatched'),
  });

  await run.write('go', '').ok('team await');
  expect([run.roster.ann.status, run.roster.bob.status, await run.next()]).toEqual([
    'completed',
    'completed',
    'done',
  ]);
});

test("a user's launcher opens the panes, and one that fails leaves the jobs reserved", async () => {
  const run = await preparedRun();
  expect(await run.on('team dispatch --launcher false')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('launcher failed'),
  });
  await run.ok(
    'team dispatch',
    '--launcher',
    'sh -c "$FINAL_REPORT_PANE_COMMAND" > "$FINAL_REPORT_PANE_TITLE.log" 2>&1 &',
  );
  expect(await run.ok('team await')).toMatch(/^completed .*round1\ncompleted .*round1\n$/);
  expect(await run.next()).toBe('done');
});

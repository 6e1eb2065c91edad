import { chmodSync, chownSync, cpSync } from 'node:fs';
import { dirname } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { addWorktrees } from '../../../support/git-project.js';
import { CLI } from '../../../support/run-cli.js';
import {
  exampleRun,
  MANIFEST,
  paths,
  program,
  RECORD,
  resultOf,
  resume,
  runProgram,
  TRANSLATOR,
} from '../../../support/run-folder.js';

const ARGS = ['finalize', '--run-manifest', MANIFEST];
const env = { FINAL_REPORT_TRANSLATOR: TRANSLATOR };

/** A run in which every step has work to do. */
function busyRun() {
  const run = exampleRun().manifest({ reportLanguage: 'ko' }).write('group-context.md', '# Billing\n');
  addWorktrees(run, ['one']);
  return run.edit(paths.teamStatePath, (team) => delete team.usageTotal);
}

/** A run's files, without what tells how long the translator took and how often it was started. */
function lastingFiles(run) {
  const entries = Object.entries(run.files())
    .filter(([name]) => !/invocations-|prompts\//.test(name))
    .map(([name, text]) => [
      name,
      text?.replace(/-translator-r2|-r2(?=\.md)|"inputsSha256": "\w+"/g, (found) =>
        found.startsWith('-translator') ? '-translator' : '',
      ),
    ]);
  const files = Object.fromEntries(entries);
  const team = JSON.parse(files[paths.teamStatePath]);
  delete team.workers.find(({ worker }) => worker === 'translator').durationSeconds;
  return { ...files, [paths.teamStatePath]: team };
}

describe('a killed run resumes to the files of an unbroken one', () => {
  let unbroken;
  beforeAll(async () => {
    const run = busyRun();
    const { stdout } = await run.cli(ARGS, { env });
    expect(stdout.match(/^ok /gm)).toHaveLength(9);
    unbroken = lastingFiles(run);
  }, 60_000);

  async function expectToResume(run, killed) {
    expect(killed.signal).toBe('SIGKILL');
    expect((await run.cli(ARGS, { env })).status).toBe(0);
    expect(lastingFiles(run)).toEqual(unbroken);
  }

  it.concurrent.each([
    ['token-usage, holding its lock', 'writing .*team-state'],
    ['token-usage, having written', 'wrote .*team-state'],
    ['project-activity', 'writing .*data.json'],
    ['preflight', 'ended preflight'],
    ['translate, before its audit', 'writing .*results/translator-worker'],
    ['translate', 'ended translate'],
    ['render-views, in the page', 'writing .*html'],
    ['render-views, in the copy', 'writing .*001.md'],
    ['spawn-followups', 'writing .*brief.md'],
    ['validate-run', 'writing .*run-manifest'],
    ['record-group-memory', 'writing .*group-context'],
    ['teardown-stages', 'ended teardown-stages'],
  ])('in %s', async (_, KILL_AT) => {
    const run = busyRun();
    const args = ['--import', program('kill-at.js'), CLI, ...ARGS];
    await expectToResume(
      run,
      await runProgram(process.execPath, args, { cwd: run.root, env: { ...env, KILL_AT } }),
    );
  });

  it.concurrent('while the translator works', async () => {
    const run = busyRun();
    await expectToResume(run, await run.cli([...ARGS, '--translator', 'kill -KILL $PPID']));
  });
});

describe('a write that fails leaves the old files whole', () => {
  async function correctedRun() {
    const run = exampleRun();
    await run.finalize();
    return run.replace(paths.reportNarrativePath, 'three stages', '3 stages');
  }

  it('when there is no room for the record', async () => {
    const run = await correctedRun();
    const before = run.files();
    // As on a disk that fills up, the first few kilobytes are written and the next ones are not.
    const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, CLI, ...ARGS, '--json'];
    const result = resultOf(await runProgram('sh', limited, { cwd: run.root }));
    expect(result.recovery.issues[0]).toMatchObject({
      artifactPath: RECORD,
      reason: expect.stringContaining('cannot be written'),
    });
    expect(run.changedSince(before)).toEqual([MANIFEST]);
    expect((await resume(result)).ok).toBe(true);
  });

  it('when the folder is read-only', async () => {
    const run = await correctedRun();
    // Permissions do not bind root, so root runs a copy of the command as nobody.
    const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
    cpSync(dirname(CLI), run.path('cli'), { recursive: true });
    if (user.uid) {
      for (const name of ['.', ...Object.keys(run.files())]) chownSync(run.path(name), user.uid, user.gid);
      for (const folder of [dirname(run.root), process.env.FINAL_REPORT_TEST_ROOT])
        if (folder) chmodSync(folder, 0o711);
    }
    const before = run.files();
    chmodSync(dirname(run.path(RECORD)), 0o555);
    const ended = await runProgram(process.execPath, ['cli/final-report.cjs', ...ARGS, '--json'], {
      cwd: run.root,
      ...user,
    });
    chmodSync(dirname(run.path(RECORD)), 0o755);
    expect(resultOf(ended).recovery.issues[0]).toMatchObject({
      artifactPath: RECORD,
      reason: 'cannot be written: permission is denied',
    });
    expect(run.changedSince(before)).toEqual([MANIFEST]);
  });
});

it('finishes the run though nobody reads its output', async () => {
  const run = exampleRun();
  const { stderr } = await runProgram('sh', ['-c', '"$@" | true', 'sh', process.execPath, CLI, ...ARGS], {
    cwd: run.root,
  });
  expect(stderr).toBe('');
  expect(run.read('group-context.md')).toContain('billing/T-42');
});

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, readdirSync, readFileSync, truncateSync, watch, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { generateReport, serializeReport } from '../../bench/generate-report.js';
import { caseRecord } from '../../support/reports.js';
import { CLI, runCli } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';

const shell = (cwd, script) =>
  spawnSync('sh', ['-c', script, 'sh', process.execPath, CLI], { cwd, encoding: 'utf8' });

function renderedOnce() {
  const cwd = tempDir({ 'r.data.json': caseRecord('plan') });
  runCli(['render', 'r.data.json'], { cwd });
  const page = () => readFileSync(join(cwd, 'r.html'), 'utf8');
  return { cwd, page, before: page() };
}

test('a write that runs out of room leaves the old file whole, and no other', () => {
  const { cwd, page, before } = renderedOnce();
  // A size limit cuts a write short just as a full disk does, and needs no privilege.
  const result = shell(cwd, 'ulimit -f 100; "$@" render r.data.json');
  expect(result).toMatchObject({
    status: 1,
    stderr: 'r.html: cannot be written: it would be larger than the system allows\n',
  });
  expect([page(), readdirSync(cwd)]).toEqual([before, ['r.data.json', 'r.html']]);
});

test('a read-only folder is named as the cause', () => {
  const { cwd, page, before } = renderedOnce();
  // Root may write anywhere, so as root the command runs as nobody, from a copy that nobody can read.
  const copy = tempDir();
  cpSync(dirname(CLI), copy, { recursive: true });
  for (const folder of [dirname(cwd), copy]) chmodSync(folder, 0o755);
  chmodSync(cwd, 0o555);
  const asUser = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  cpSync(process.execPath, join(copy, 'node'));
  const result = spawnSync(join(copy, 'node'), [join(copy, 'final-report.cjs'), 'render', 'r.data.json'], {
    cwd,
    encoding: 'utf8',
    ...asUser,
  });
  chmodSync(cwd, 0o755);
  expect(result).toMatchObject({ status: 1, stderr: 'r.html: cannot be written: permission is denied\n' });
  expect(page()).toBe(before);
});

test('a kill in the middle of a write leaves the old file whole', async () => {
  const { cwd, page, before } = renderedOnce();
  writeFileSync(
    join(cwd, 'r.data.json'),
    serializeReport(generateReport({ bytes: 3_000_000, questions: 20 })),
  );
  const watcher = watch(cwd);
  const child = spawn(process.execPath, [CLI, 'render', 'r.data.json'], { cwd, stdio: 'ignore' });
  watcher.on('change', (_, name) => name.endsWith('.tmp') && child.kill('SIGKILL'));
  const [, signal] = await once(child, 'exit');
  watcher.close();
  expect([signal, page()]).toEqual(['SIGKILL', before]);

  expect(runCli(['render', 'r.data.json'], { cwd }).status).toBe(0);
  expect(readdirSync(cwd)).toEqual(['r.data.json', 'r.html']);
});

test('--force never replaces what is not an ordinary file', () => {
  const cwd = tempDir({ 'r.data.json': caseRecord('plan') });
  const result = shell(cwd, 'mkfifo pipe; "$@" render r.data.json --out pipe --force; test -p pipe');
  expect(result).toMatchObject({
    status: 0,
    stderr: 'pipe: cannot be written: it is not an ordinary file\n',
  });
});

test('a closed pipe is no error, and a full standard output is a clear one', () => {
  const answers = { answers: [{ id: 'C-001', value: 'word '.repeat(200_000) }] };
  const cwd = tempDir({ 'r.data.json': caseRecord('plan'), 'a.json': answers });
  const respond = '"$@" respond r.data.json --answers a.json --stdout';
  expect(shell(cwd, `${respond} | head -c 3`)).toMatchObject({ stdout: '---', stderr: '' });
  expect(shell(cwd, `ulimit -f 100; ${respond} > out.md`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^standard output cannot be written: .*\n$/),
  });
});

test('input past a limit is refused within a small heap', () => {
  const cwd = tempDir({
    'large.json': '',
    'deep.json': '['.repeat(60_000_000),
    'large.md': '\n'.repeat(9_000_000),
    'lines.md': `---\n${'x\n'.repeat(4_000_000)}---\n`,
  });
  truncateSync(join(cwd, 'large.json'), 2 ** 31);
  const run = (...args) => runCli(args, { cwd, env: { NODE_OPTIONS: '--max-old-space-size=256' } });
  expect(run('render', 'large.json')).toMatchObject({
    status: 1,
    stderr: 'large.json: is larger than the limit of 64 MB\n',
  });
  expect(run('render', 'deep.json')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('the limit of 100 levels'),
  });
  expect(run('parse', 'large.md')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('the limit of 8 MB'),
  });
  expect(run('parse', 'lines.md')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('the limit of 200,000 lines'),
  });
});

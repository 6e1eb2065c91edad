import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { sha256Of } from '../../../src/node/files/sha256.js';
import { followServer, privateEnv } from '../../support/open-server.js';
import { runCli } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';
import { loadPage, placePlan, test, withOpener } from './client.js';

const open = (...args) => runCli(['open', ...args, '--no-browser'], { timeout: 30_000, env: privateEnv() });

test('--wait outlasts a refused save, and ends with the path after the first real one', async ({ serve }) => {
  const { path, sidecar } = placePlan();
  const server = await serve([path, '--wait']);
  const page = await loadPage(server.url);
  expect(await page.save({ sha256: 'of another version' })).toMatchObject({ kind: 'refused' });
  const reply = await page.save();
  expect(reply).toEqual({
    kind: 'saved',
    path: sidecar,
    text: readFileSync(sidecar, 'utf8'),
    version: sha256Of(readFileSync(sidecar)),
  });
  const { status, stdout, stderr } = await server.ended;
  expect([status, stdout, stderr.split('\n')[0]]).toEqual([0, `${sidecar}\n`, server.url]);
});

test.for(['SIGINT', 'SIGTERM'])('--wait fails on %s before a save', async (signal, { serve }) => {
  const { path, sidecar } = placePlan();
  const server = await serve([path, '--wait']);
  await loadPage(server.url);
  expect(await server.stop(signal)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('before a response was saved'),
  });
  expect(existsSync(sidecar)).toBe(false);
});

test('without --wait it goes on after a save, and Ctrl+C is no failure', async ({ serve }) => {
  const server = await serve([placePlan().path]);
  await (await loadPage(server.url)).save();
  expect((await loadPage(server.url)).existing.answers).toMatchObject([{ value: 'Once.' }]);
  expect(await server.stop('SIGINT')).toMatchObject({ status: 0, stdout: '' });
});

test('a busy port is named', async ({ serve }) => {
  const { path } = placePlan();
  const { port } = new URL((await serve([path])).url);
  expect(open(path, '--port', port)).toEqual({
    status: 1,
    stdout: '',
    stderr: `port ${port}: is in use by another program; choose another with --port, or leave it out\n`,
  });
});

test('with nothing to serve, it says why and does not listen', () => {
  const folder = tempDir({ 'broken.data.json': '{', 'empty/notes.json': {} });
  const causes = {
    'broken.data.json': 'not valid JSON',
    'missing.data.json': 'no such file',
    empty: 'holds no report',
  };
  for (const [name, cause] of Object.entries(causes))
    expect(open(join(folder, name))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`^[^\\n]*${name}.*${cause}.*\\n$`),
    });
});

test.for([['--wait'], ['--port', '65536'], ['--port', 'http']])('%s is wrong usage here', (args) => {
  expect(open(...args).status).toBe(2);
});

const NOT_STARTED =
  /^No browser could be started\. Open (\S+) yourself.*\n {2}ssh -N -L (\d+):127\.0\.0\.1:\2 \S+@\S+$/m;

test.for([
  ['hangs', 'new Promise(() => {})', /^asked to open (\S+)$/m],
  ['cannot be run', 'Promise.reject(new Error("no such program"))', NOT_STARTED],
  ['finds no browser', 'spawn(process.execPath, ["-e", "process.exit(3)"])', NOT_STARTED],
])('an opener that %s holds nothing up', async ([, result, message], { onTestFinished }) => {
  const command = withOpener(result);
  const server = await followServer(
    spawn(process.execPath, [command, 'open', placePlan().path, '--wait'], { env: privateEnv() }),
  );
  onTestFinished(() => server.stop());
  await expect.poll(() => message.exec(server.output.stderr)?.[1], { timeout: 20_000 }).toBe(server.url);
  await (await loadPage(server.url)).save();
  expect((await server.ended).status).toBe(0);
});

test('over SSH it gives the line that forwards the port', async ({ serve }) => {
  const env = { SSH_CONNECTION: '192.0.2.1 50000 192.0.2.7 2200', USER: 'dev', DISPLAY: '', BROWSER: '' };
  const server = await serve([placePlan().path], { env });
  const { port } = new URL(server.url);
  await expect
    .poll(() => server.output.stderr)
    .toContain(`ssh -N -L ${port}:127.0.0.1:${port} -p 2200 dev@192.0.2.7\n`);
});

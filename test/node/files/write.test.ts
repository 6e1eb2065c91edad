import { chmodSync, existsSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { temporaryFileIn } from '../../../src/node/files/temporary-file.js';
import { writeAtomic } from '../../../src/node/files/write.js';
import { RunFolder } from '../../support/run-folder.js';
import { tempDir } from '../../support/temp-dir.js';

const SLOW_DISK = { NODE_OPTIONS: `--import=${new URL('slow-disk.js', import.meta.url)}` };

const append = (folder, summary, env) =>
  folder.cli(
    [
      'activity',
      'append',
      '--ledger',
      'events.jsonl',
      '--actor',
      'lead',
      '--kind',
      'check',
      '--summary',
      summary,
    ],
    { env },
  );

test('a lock is kept while a slow disk blocks its holder for longer than a lock lasts', async () => {
  const folder = new RunFolder(tempDir());
  const slow = append(folder, 'slow', { ...SLOW_DISK, FSYNC_MS: '7000' });
  await vi.waitUntil(() => existsSync(folder.path('events.jsonl.lock')), { timeout: 20_000 });
  const results = await Promise.all([slow, append(folder, 'quick')]);
  expect(results.map(({ stdout }) => stdout)).toEqual(['A-001\n', 'A-002\n']);
  expect(folder.read('events.jsonl')).toMatch(/"slow".*\n.*"quick"/);
}, 60_000);

test('a rename is tried again after a passing EPERM, and a lasting one is an error', async () => {
  const folder = new RunFolder(tempDir());
  expect((await append(folder, 'first', { ...SLOW_DISK, RENAME_FAILURES: '3' })).status).toBe(0);
  expect(await append(folder, 'second', { ...SLOW_DISK, RENAME_FAILURES: '99' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('permission is denied'),
  });
  expect(folder.files()).toEqual({ 'events.jsonl': expect.not.stringContaining('second') });
});

test("temporary files never share a name, and another container's is removed only when it is old", () => {
  const [fresh, old] = [1, 2].map((n) => `.final-report-00000000-9999999-0${n}.tmp`);
  const folder = new RunFolder(tempDir({ [fresh]: '', [old]: '' }));
  utimesSync(folder.path(old), 0, 0);
  expect(temporaryFileIn(folder.root)).not.toBe(temporaryFileIn(folder.root));
  expect(readdirSync(folder.root)).toEqual([fresh]);
});

test("the umask does not narrow a replaced file's mode", () => {
  const path = new RunFolder(tempDir({ shared: 'old' })).path('shared');
  chmodSync(path, 0o666);
  writeAtomic(path, 'new', {});
  expect(statSync(path).mode & 0o777).toBe(0o666);
});

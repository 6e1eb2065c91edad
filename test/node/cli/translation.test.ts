import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';

const record = (text, reportLanguage = 'ko') => ({
  schemaVersion: '3.0',
  header: { taskKey: 'demo/T-1', taskType: 'error-analysis', seq: 1 },
  meta: { reportLanguage },
  summary: [{ id: 'S-001', text }],
});
const run = (cwd, ...args) => runCli(['translation', ...args, 'a.data.json'], { cwd });

test('an extract fits once it is filled in, and until the report changes', () => {
  const cwd = tempDir({ 'a.data.json': record('It retries twice.') });
  const { stdout, stderr } = run(cwd, 'extract');
  expect(stderr).toContain('save the result as a.i18n.ko.json');
  expect(JSON.parse(stdout)).toEqual({
    lang: 'ko',
    strings: { 'summary[0].text': { source: 'It retries twice.', text: '' } },
  });

  writeFileSync(join(cwd, 'a.i18n.ko.json'), stdout);
  expect(run(cwd, 'check')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('summary[0].text: has no translation'),
  });

  writeFileSync(join(cwd, 'a.i18n.ko.json'), stdout.replace('""', '"두 번 재시도합니다."'));
  expect(run(cwd, 'check')).toEqual({ status: 0, stdout: 'a.i18n.ko.json: fits the report\n', stderr: '' });

  writeFileSync(join(cwd, 'a.data.json'), JSON.stringify(record('It never retries.')));
  expect(run(cwd, 'extract').stderr).toContain('a.i18n.ko.json exists. Copy into it only');
  const outdated = run(cwd, 'check', '--json');
  expect(outdated.status).toBe(1);
  expect(JSON.parse(outdated.stdout)).toMatchObject({
    ok: false,
    issues: [{ owner: 'translator', fieldPath: 'summary[0].text' }],
  });
});

test('a report in its reading language needs no translation', () => {
  const cwd = tempDir({ 'a.data.json': record('It retries.', 'en-US') });
  expect(run(cwd, 'check')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('needs no translation'),
  });
});

test('a missing file, a file in another language and a bad tag are each named', () => {
  const cwd = tempDir({
    'a.data.json': record('It retries.'),
    'a.i18n.ja.json': { lang: 'ko', strings: {} },
  });
  expect(run(cwd, 'check')).toMatchObject({
    status: 1,
    stderr: 'a.i18n.ko.json: cannot be read: there is no such file or folder\n',
  });
  expect(run(cwd, 'check', '--lang', 'ja')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('lang: must be "ja"'),
  });
  expect(run(cwd, 'check', '--lang', '../ko')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('a language tag'),
  });
});

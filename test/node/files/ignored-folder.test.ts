import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeIgnoredFolder } from '../../../src/node/files/ignored-folder.js';
import { tempDir } from '../../support/temp-dir.js';

test.each([
  ['is new', {}, '*\n'],
  ['was left without its .gitignore', { 'drafts/one.json': '{}' }, '*\n'],
  ['has rules of the user', { 'drafts/.gitignore': '*.tmp\n' }, '*.tmp\n'],
])('the rules of a folder that %s', (_, files, rules) => {
  const folder = join(tempDir(files), 'drafts');
  expect(makeIgnoredFolder(folder)).toEqual({ ok: true, value: folder });
  expect(readFileSync(join(folder, '.gitignore'), 'utf8')).toBe(rules);
});

test('a file in the place of the folder is named as the cause', () => {
  const made = makeIgnoredFolder(join(tempDir({ drafts: '' }), 'drafts'));
  expect(JSON.stringify(made.issues)).toContain('a file stands where a folder is needed');
});

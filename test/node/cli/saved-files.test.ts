// Files as editors, other systems and other programs save them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const statement = 'How many at the café?';
const REPORT = json({
  schemaVersion: '3.0',
  header: { taskKey: 'café/T-7', taskType: 'question', seq: '001' },
  meta: { reportLanguage: 'ko' },
  clarificationItems: [{ id: 'C-001', kind: 'data-point', status: 'open', statement }],
});
const VALUE = 'About\u00a0900, “roughly” 👩‍🔧\n\tnaïve';
const ANSWERS = json({ answers: [{ id: 'C-001', value: VALUE }] });
const TRANSLATION = json({
  lang: 'ko',
  strings: { 'clarificationItems[0].statement': { source: statement, text: '카페에는 몇 명입니까?' } },
});
const RESPOND = ['respond', 'r.data.json', '--answers', 'a.json', '--stdout'];

const folderWith = (files) =>
  tempDir({ 'r.data.json': REPORT, 'a.json': ANSWERS, 'r.i18n.ko.json': TRANSLATION, ...files });

test.each([
  ['a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['CR alone', (text) => text.replaceAll('\n', '\r')],
  ['no final newline', (text) => text.trimEnd()],
  ['blank lines at the end', (text) => `${text}\n  \n\n`],
])('every kind of file reads the same with %s', (_, save) => {
  const cwd = folderWith({
    'r.data.json': save(REPORT),
    'a.json': save(ANSWERS),
    'r.i18n.ko.json': save(TRANSLATION),
  });
  expect(runCli(['render', 'r.data.json'], { cwd })).toMatchObject({ status: 0, stderr: '' });
  expect(readFileSync(join(cwd, 'r.html'), 'utf8')).toContain('카페에는 몇 명입니까?');

  const sidecar = join(tempDir({ 's.md': save(runCli(RESPOND, { cwd }).stdout) }), 's.md');
  expect(JSON.parse(runCli(['parse', sidecar, '--report', 'r.data.json'], { cwd }).stdout)).toMatchObject({
    frontmatter: { 'task-key': 'café/T-7' },
    answers: [{ id: 'C-001', value: VALUE }],
  });
});

test('a translation still fits when its accents are decomposed and its tag is in capitals', () => {
  const cwd = folderWith({ 'r.i18n.ko.json': TRANSLATION.normalize('NFD').replace('"ko"', '"KO"') });
  expect(runCli(['translation', 'check', 'r.data.json'], { cwd })).toMatchObject({ status: 0, stderr: '' });
});

test('letter case in an enum, and null for an optional key, are read as they are meant', () => {
  const cwd = folderWith({
    'r.data.json': REPORT.replace('"open"', '"Open"'),
    'a.json': json({
      answers: [{ id: 'C-001', value: '900', option: null, rationale: null }],
      planDecision: null,
    }),
  });
  expect(runCli(RESPOND, { cwd })).toMatchObject({ status: 0, stdout: expect.stringContaining('  > 900\n') });
});

test.each([
  ['r.data.json', REPORT.replace('"open"', '"opened"'), /status: must be one of .*, but is "opened"/],
  [
    'a.json',
    json({ answers: [{ id: 'C-001', option: '2' }] }),
    /option: must be a whole number or a list, but is "2"/,
  ],
  ['a.json', `\`\`\`json\n${ANSWERS}\`\`\`\n`, /line 1: .*code fence/],
])('what could be misread in %s is refused with its cause: %#', (name, text, cause) => {
  expect(runCli(RESPOND, { cwd: folderWith({ [name]: text }) })).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});

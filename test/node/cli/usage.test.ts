import { expect, test } from 'vitest';
import { caseRecord } from '../../support/reports.js';
import { runCli } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';

function helpPages(path = []) {
  const { stdout } = runCli([...path, '--help']);
  const lists = stdout.split('\n\n').filter((part) => part.startsWith('Commands'));
  const names = [...lists.join('\n').matchAll(/^ {2}(?!help)([\w-]+)/gm)].map(([, name]) => name);
  return [[path.join(' '), stdout], ...names.flatMap((name) => helpPages([...path, name]))];
}

test('every command has help with an example', () => {
  const pages = helpPages();
  expect(pages.map(([command]) => command)).toEqual(expect.arrayContaining(['render', 'translation check']));
  for (const [command, help] of pages) expect(help, command).toMatch(/Examples?:\n {2}.*final-report /);
});

test.each([[[]], [['rendr']], [['render']], [['validate', 'a', '--jsn']], [['respond', 'a']]])(
  '%j is wrong usage',
  (args) => {
    expect(runCli(args)).toMatchObject({ status: 2, stdout: '' });
  },
);

test('validate reports on every file, and fails only on errors', () => {
  const warned = { ...caseRecord('plan'), x: { evidenceRefs: ['F-001'] } };
  const cwd = tempDir({ 'good.json': warned, 'bad.json': { ...warned, y: 'None' } });
  expect(runCli(['validate', 'good.json'], { cwd })).toMatchObject({
    status: 0,
    stdout: 'good.json: valid\n',
  });

  const { status, stdout } = runCli(['validate', 'bad.json', 'missing.json', '--json'], { cwd });
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      ok: false,
      issues: [
        {
          severity: 'warning',
          owner: 'report-writer',
          artifactPath: 'bad.json',
          fieldPath: 'x.evidenceRefs[0]',
        },
        { severity: 'error', owner: 'report-writer', artifactPath: 'bad.json', fieldPath: 'y' },
        {
          severity: 'error',
          artifactPath: 'missing.json',
          reason: 'cannot be read: there is no such file or folder',
        },
      ],
    },
  ]);
});

test('validate takes a folder, and fails on one without a report', () => {
  const report = { schemaVersion: '3.0', header: { taskKey: 'a/T-1', taskType: 'question', seq: 1 } };
  const cwd = tempDir({ 'runs/a/good.data.json': report, 'runs/bad.data.json': '{', 'empty/notes.txt': '' });
  expect(runCli(['validate', 'runs'], { cwd })).toEqual({
    status: 1,
    stdout: 'runs/a/good.data.json: valid\n',
    stderr: expect.stringContaining('runs/bad.data.json: line 1'),
  });
  expect(runCli(['validate', 'empty'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('holds no report'),
  });
});

import { execFileSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findPreviousRun } from '../../../src/node/files/previous-run.js';
import { readReport, readReview } from '../../../src/node/files/read-report.js';
import { homeFolderOf, keepRound, roundsFolderOf, storePipedPlan } from '../../../src/node/files/rounds.js';
import { runCli } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';

function answer(report) {
  keepRound(report);
  writeFileSync(join(roundsFolderOf(report), `user-response-implementation-planning-${report.seq}.md`), '');
}

test('a link to a plan has that plan’s responses', () => {
  const cwd = tempDir({ 'plans/lock.md': '# Lock\n' });
  symlinkSync('plans/lock.md', join(cwd, 'latest.md'));
  const respond = (path, planDecision) =>
    runCli(['respond', path, '--answers', '-'], { cwd, input: JSON.stringify({ planDecision }) });
  respond('plans/lock.md', { status: 'approved' });
  expect(runCli(['feedback', 'latest.md'], { cwd }).status).toBe(0);
  respond('latest.md', { status: 'rejected', reason: 'No.' });
  expect(runCli(['feedback', 'plans/lock.md'], { cwd }).status).toBe(3);
  expect(runCli(['review', 'latest.md', '--no-browser', '--timeout', '5'], { cwd }).status).toBe(3);
});

test('a new round begins when the text has changed after an export', () => {
  const path = join(tempDir({}), 'plan.md');
  function write(text) {
    writeFileSync(path, text);
    return readReport(path).value;
  }
  expect(write('# A\n').seq).toBe('001');
  answer(write('# B\n'));
  expect(write('\uFEFF# B\r\n').seq).toBe('001');
  expect(write('# C\n').seq).toBe('002');
  answer(write('# D\n'));
  // Going back to an earlier text must not bring back that round's verdict.
  const third = write('# B\n');
  expect(third.seq).toBe('003');
  expect(findPreviousRun(third)).toMatchObject({ seq: '002', markdown: { title: 'D' } });
});

test('plans share no folder, and git sees nothing of ours', () => {
  const cwd = tempDir({
    'a/plan.md': '# A',
    'b/plan.md': '# A',
    'a/plan.markdown': '# A',
    'a/spec.md': '# S',
  });
  const piped = storePipedPlan(Buffer.from('# A'), '../plan.md', join(cwd, 'a')).value;
  const reviews = [['a/plan.md'], ['b/plan.md'], ['a/plan.markdown'], ['a/spec.md', 'a/plan.md']]
    .map((names) => readReview(names.map((name) => join(cwd, name))).value)
    .concat(readReport(piped).value);
  reviews.forEach(answer);
  expect(new Set(reviews.map(roundsFolderOf)).size).toBe(5);
  expect(homeFolderOf(reviews[4])).toBe(join(cwd, 'a'));

  execFileSync('git', ['init', '-q'], { cwd });
  expect(String(execFileSync('git', ['status', '--porcelain', '-uall'], { cwd }))).not.toContain(
    '.final-report',
  );
});

test('only Markdown files make one review', () => {
  const cwd = tempDir({ 'plan.md': '# A', 'a.data.json': '{}' });
  const { issues } = readReview(['plan.md', 'a.data.json', 'gone.md'].map((name) => join(cwd, name)));
  expect(issues.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('is not Markdown'),
    expect.stringContaining('no such file'),
  ]);
});

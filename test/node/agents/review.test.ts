import { spawn } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { writeNotes } from '../../../src/core/notes/format.js';
import { storePlanText } from '../../../src/node/agents/own-reports.js';
import { startReview } from '../../../src/node/agents/review.js';
import { PLAN, REVISED_PLAN } from '../../support/agents.js';
import { followServer, privateEnv } from '../../support/open-server.js';
import { runCli } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';
import { loadPage, placePlan, test, withOpener } from '../server/client.js';

const APPROVAL = { planDecision: { status: 'approved' } };

const respond = (cwd, answers) =>
  runCli(['respond', 'plan.md', '--answers', '-', '--force'], { cwd, input: JSON.stringify(answers) });

/** A review that nobody answers while it runs. */
const reviewBriefly = (cwd, args = ['plan.md'], input = '') =>
  runCli(['review', ...args, '--no-browser', '--timeout', '0.05'], { cwd, input, env: privateEnv() });

test('a response is delivered once, and never for another version', () => {
  const cwd = tempDir({ 'plan.md': PLAN });
  respond(cwd, APPROVAL);
  expect(reviewBriefly(cwd)).toMatchObject({ status: 0, stderr: '' });
  expect(reviewBriefly(cwd)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^Outcome: none[^]*within 0.05 seconds/),
  });

  respond(cwd, { ...APPROVAL, answers: [{ id: 'C-001', value: 'No.' }] });
  writeFileSync(join(cwd, 'plan.md'), REVISED_PLAN);
  expect(reviewBriefly(cwd).status).toBe(1);
});

test('the same response, sent again at once, is a new one', async ({ serve }) => {
  const cwd = tempDir({ 'plan.md': PLAN });
  for (let round = 0; round < 4; round++) {
    const review = await serve(['plan.md'], { name: 'review', cwd });
    await (await loadPage(review.url)).save({ answers: APPROVAL });
    expect((await review.ended).status).toBe(0);
  }
});

test('an approval of a plan that is still blocked is no consent', async ({ serve }) => {
  const review = await serve([placePlan().path, '--json'], { name: 'review' });
  await (await loadPage(review.url)).save({ answers: APPROVAL });
  const { status, stdout } = await review.ended;
  expect([status, JSON.parse(stdout).outcome]).toEqual([3, 'incomplete']);
});

test('a response that a waiting command could not print goes to the next one', async ({ serve }) => {
  const cwd = tempDir({ 'plan.md': PLAN });
  const orphan = await serve(['plan.md'], { name: 'review', cwd });
  orphan.child.stdout.destroy();
  await (await loadPage(orphan.url)).save({ answers: APPROVAL });
  await orphan.ended;
  expect(reviewBriefly(cwd).status).toBe(0);
});

test('of two commands that wait for one plan, one gets the response', async ({ serve }) => {
  const cwd = tempDir({ 'plan.md': PLAN });
  const reviews = [
    await serve(['plan.md'], { name: 'review', cwd }),
    await serve(['plan.md'], { name: 'review', cwd }),
  ];
  respond(cwd, APPROVAL);
  const first = await Promise.race(reviews.map((review) => review.ended.then(() => review)));
  const other = reviews.find((review) => review !== first);
  expect((await first.ended).status).toBe(0);
  expect((await loadPage(other.url)).waiting).toBe(true);
  expect((await other.stop('SIGINT')).status).toBe(1);
});

test('a piped plan never gets the approval of the text that replaced it', async ({ serve }) => {
  const cwd = tempDir();
  const review = (input) => serve(['-', '--name', '../uploads'], { name: 'review', cwd, input });
  const first = await review(PLAN);
  const second = await review(REVISED_PLAN);
  await (await loadPage(second.url)).save({ answers: APPROVAL });
  expect([(await first.ended).status, (await second.ended).status]).toEqual([1, 0]);
  expect(readdirSync(cwd)).toEqual(['.final-report']);
});

test('nor does one whose file was replaced between storing it and reading it', async () => {
  const cwd = tempDir();
  const [first] = [PLAN, REVISED_PLAN].map((text) => storePlanText(Buffer.from(text), 'uploads', cwd).value);
  runCli(['respond', first.paths[0], '--answers', '-'], { input: JSON.stringify(APPROVAL) });
  const review = (await startReview({ ...first, browser: false, onMessage: () => undefined })).value;
  expect((await review.wait(new AbortController().signal)).value.feedback.outcome).toBe('none');
});

test('a reply needs its note, and is shown even when the plan has not changed', async ({ serve }) => {
  const cwd = tempDir({ 'plan.md': PLAN });
  const note = {
    kind: 'question',
    file: 'plan.md',
    line: 3,
    rows: [],
    quote: 'three times',
    text: 'Why three?',
  };
  respond(cwd, { planDecision: { status: 'revision-requested', reason: writeNotes('', [note]) } });
  expect(reviewBriefly(cwd).status).toBe(3);
  expect(reviewBriefly(cwd, ['plan.md', '--reply', '2=Because.'])).toMatchObject({
    status: 1,
    stderr: 'plan.md: there is no note 2 to reply to: the last response has the notes 1\n',
  });
  const review = await serve(['plan.md', '--reply', '1=The store asks for it.'], { name: 'review', cwd });
  expect((await loadPage(review.url)).html).toContain('The store asks for it.');
});

test('a command that is run again starts a browser only if no tab comes back', async () => {
  const cwd = tempDir({ 'plan.md': PLAN });
  const [command, env] = [withOpener('spawn(process.execPath, ["-e", "0"])'), privateEnv()];
  const run = (seconds) =>
    followServer(spawn(process.execPath, [command, 'review', 'plan.md', '--timeout', seconds], { cwd, env }));
  const openings = async (review) => (await review.ended).stderr.split('asked to open').length - 1;
  expect(await openings(await run('0.1'))).toBe(1);
  const resumed = await run('3');
  await (await loadPage(resumed.url)).status();
  expect([await openings(resumed), await openings(await run('3'))]).toEqual([0, 1]);
});

test.for([
  [['missing.md'], '', 1, /^missing\.md: .*no such file/],
  [['-'], ' \n', 1, /is empty/],
  [['-'], Buffer.from([0xff, 0xfe, 0x41, 0]), 1, /UTF-8/],
  [['plan.md', '--reply', '1=Done.'], '', 1, /no note 1/],
  [['plan.md', '--reply', 'Done.'], '', 2, /number of a note/],
  [['plan.md', '--name', 'x'], '', 2, /only for a plan on standard input/],
  [['plan.md', '-'], PLAN, 2, /cannot be combined/],
  [['plan.md', '--timeout', 'soon'], '', 2, /number of seconds/],
])('%j is refused before anything listens', ([args, input, status, message]) => {
  const result = reviewBriefly(tempDir({ 'plan.md': PLAN }), args, input);
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toContain('http://');
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PLAN, REVISED_PLAN } from '../test/support/agents.js';
import { runCli } from '../test/support/run-cli.js';
import { tempDir } from '../test/support/temp-dir.js';
import { box, button, decision, heldIn } from './support/answering.js';
import { listed } from './support/noting.js';
import { agentWaits, noteOnRetries, send, showNewVersion } from './support/reviewing.js';
import { test } from './support/served.js';
import { answerBox, expect, exportButton } from './support/viewer.js';

test('a plan is sent back, and its second round is approved with a note in the same tab', async ({
  page,
  serve,
}) => {
  const cwd = tempDir({ 'plan.md': PLAN });
  const review = (...flags) => serve(['plan.md', ...flags], { name: 'review', cwd });
  const first = await review();
  await page.goto(first.url);
  await answerBox(page, 'C-001').fill('Only by day.');
  await noteOnRetries(page, 'Too few.');
  await send(page, 'Request revision');
  const sentBack = await first.ended;
  expect(sentBack.status).toBe(3);
  expect(sentBack.stdout).toMatch(
    /^Outcome: revise[^]*Only by day\.[^]*plan\.md:3[^]*three times[^]*Too few\./,
  );
  expect(runCli(['feedback', 'plan.md'], { cwd }).stdout).toBe(sentBack.stdout);

  await test.step('what is written after sending moves on to the next round', async () => {
    await box(decision(page), 'Reason').fill('One more thought.');
    writeFileSync(join(cwd, 'plan.md'), REVISED_PLAN);
  });
  const second = await review('--json', '--reply', '1=Raised to five.');
  await showNewVersion(page);
  await expect(page.locator('main')).toContainText('Raised to five.');
  await decision(page).scrollIntoViewIfNeeded();
  await expect(page.locator('main')).toContainText('One more thought.');
  await expect(listed(page)).toHaveCount(0);

  await answerBox(page, 'C-001').fill('Never.');
  await send(page, 'Approve');
  const approved = await second.ended;
  expect(approved.status).toBe(0);
  expect(JSON.parse(approved.stdout)).toMatchObject({
    outcome: 'proceed',
    answers: [{ value: 'Never.' }],
    notes: [],
  });
});

test('what was never sent reaches the next round, also from a tab that was closed', async ({
  page,
  serve,
}) => {
  const cwd = tempDir({ 'plan.md': PLAN });
  async function nextRound(text) {
    await page.goto('about:blank');
    writeFileSync(join(cwd, 'plan.md'), text);
    const review = await serve(['plan.md'], { name: 'review', cwd });
    await page.goto(review.url);
    return review;
  }
  const first = await nextRound(PLAN);
  await noteOnRetries(page, 'Too few.');
  await send(page, 'Request revision');
  await first.ended;
  await box(decision(page), 'Reason').fill('One more thought.');

  const second = await nextRound(REVISED_PLAN);
  await expect(heldIn(page.locator('main'))).toHaveText([/One more thought\./]);
  await answerBox(page, 'C-001').fill('Never.');
  await box(decision(page), 'Reason').fill('Still undecided.');
  await exportButton(page).click();
  await button(page, 'Export answers only').click();
  expect((await second.ended).stdout).not.toContain('Still undecided.');

  await nextRound(`${REVISED_PLAN}\nNobody is paged.\n`);
  await expect(heldIn(decision(page)).filter({ hasText: 'Still undecided.' })).toHaveCount(1);
  await expect(answerBox(page, 'C-001')).toHaveValue('');
});

test('a killed or timed-out command is no consent, and the same tab goes on when it is run again', async ({
  page,
  serve,
}) => {
  const cwd = tempDir();
  const review = (...flags) =>
    serve(['-', '--name', 'uploads', '--json', ...flags], { name: 'review', cwd, input: PLAN });
  const killed = await review();
  await page.goto(killed.url);
  await expect(agentWaits(page)).toBeVisible();
  await killed.stop();
  await expect(page.getByText('The agent has stopped waiting.')).toBeVisible();
  await expect(agentWaits(page)).toHaveCount(0);
  await noteOnRetries(page, 'Log each one.');
  await exportButton(page).click();
  await expect(page.locator('#export-outcome')).not.toContainText('Sent');

  const timedOut = await (await review('--timeout', '0.2')).ended;
  expect([timedOut.status, JSON.parse(timedOut.stdout).outcome]).toEqual([1, 'none']);

  const last = await review();
  await send(page, 'Approve');
  const { status, stdout } = await last.ended;
  expect(status).toBe(0);
  expect(JSON.parse(stdout).notes).toMatchObject([{ number: 1, line: 3, text: 'Log each one.' }]);
  await expect(page.getByText('has stopped')).toHaveCount(0);
});

test('two reviews at once get their own responses', async ({ page, context, serve }) => {
  const cwd = tempDir({
    'a/plan.md': PLAN,
    'b/plan.md': PLAN,
    'b/tasks.md': '# Tasks\n\n- [ ] Add the retry.\n',
  });
  const one = await serve(['a/plan.md'], { name: 'review', cwd });
  const other = await serve(['b/plan.md', 'b/tasks.md'], { name: 'review', cwd });
  const otherPage = await context.newPage();
  await Promise.all([page.goto(one.url), otherPage.goto(other.url)]);
  await expect(otherPage.locator('main')).toContainText('Add the retry.');

  await box(decision(page), 'Reason').fill('Not this quarter.');
  await send(page, 'Reject');
  expect(await one.ended).toMatchObject({ status: 3, stdout: expect.stringMatching(/^Outcome: rejected/) });
  await send(otherPage, 'Approve');
  const { status, stdout } = await other.ended;
  expect([status, stdout.includes('Not this quarter.')]).toEqual([0, false]);
});

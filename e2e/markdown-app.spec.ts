import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLES } from '../test/support/reports.js';
import { runCli } from '../test/support/run-cli.js';
import { tempDir } from '../test/support/temp-dir.js';
import { box, card, decision, dropFiles, heldIn, pickFiles, radio, respondTo } from './support/answering.js';
import { answerBox, downloadFrom, expect, placeReport, renderPage, test } from './support/viewer.js';

const TIME = '2026-05-17T10:00:00Z';
const [FIRST, SECOND] = [1, 2].map((round) => `${EXAMPLES}/round-${round}/plan.md`);
const APPROVAL = { answers: [{ id: 'C-001', value: '30 days' }], planDecision: { status: 'approved' } };

async function approve(page) {
  await answerBox(page, 'C-001').fill('30 days');
  await radio(decision(page), 'Approve').check();
  return (await downloadFrom(page)).text;
}

test.beforeEach(({ page }) => page.clock.setFixedTime(TIME));

const WAYS_IN = {
  picked: async (page, spaUrl, path) => (await page.goto(spaUrl), pickFiles(page, [path])),
  '?src=': (page, spaUrl) => page.goto(`${spaUrl}?src=examples/round-1/plan.md`),
  rendered: (page, _, path) => page.goto(renderPage(path)),
};
for (const [way, open] of Object.entries(WAYS_IN)) {
  test(`a plan that is ${way} exports the bytes of respond`, async ({ page, spaUrl }) => {
    const path = placeReport(FIRST);
    await open(page, spaUrl, path);
    await expect(page.locator('h1')).toHaveText('Rate limits for the public API');
    expect(await approve(page)).toBe(respondTo(path, APPROVAL));
  });
}

test('several dropped files are one review, and a bad file leaves it open', async ({ page, spaUrl }) => {
  const files = [
    {
      name: 'spec.md',
      text: '\uFEFF# Spec\r\n\r\n- **FR-001**: Keep it [NEEDS CLARIFICATION: how long?]\r\n',
    },
    { name: 'tasks.md', text: '# Tasks\n\n- [ ] T001 Build FR-001\n' },
  ];
  await page.goto(spaUrl);
  await dropFiles(page, files);
  await expect(page.locator('#T001 a')).toHaveAttribute('href', '#FR-001');
  await dropFiles(page, [{ name: 'empty.md', text: '\n' }]);
  await expect(page.getByRole('alert')).toContainText('empty.md: the file is empty');

  const cwd = tempDir(Object.fromEntries(files.map(({ name, text }) => [name, text])));
  const args = ['respond', 'spec.md', 'tasks.md', '--answers', '-', '--stdout', '--created-at', TIME];
  expect(await approve(page)).toBe(runCli(args, { cwd, input: JSON.stringify(APPROVAL) }).stdout);
});

test('pasted text is a plan, and comes back after a reload', async ({ page, spaUrl }) => {
  await page.goto(spaUrl);
  await page.getByText('Choose a report').waitFor();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, '# Tidy up\n\n## Open questions\n\n- How long?');
  expect(await approve(page)).toContain('task-key: tidy-up.md\n');
  await page.reload();
  await expect(answerBox(page, 'C-001')).toHaveValue('30 days');
});

test('a new version that is dropped after an export is the next round, with no verdict yet', async ({
  page,
  spaUrl,
}) => {
  await page.goto(spaUrl);
  await pickFiles(page, [FIRST]);
  const sidecar = await approve(page);
  await page.clock.setFixedTime(Date.parse(TIME) + 1000);
  await box(decision(page), 'Reason').fill('One more thought.');
  await dropFiles(page, [SECOND]);
  await expect(card(page, 'changes')).toContainText('30 days');
  await expect(heldIn(decision(page))).toHaveText([/One more thought\./]);
  const { text } = await downloadFrom(page);
  expect(text).toMatch(/^seq: 002$/m);
  expect(text).not.toContain('approved');

  await page.goto(spaUrl);
  await dropFiles(page, [{ name: 'response.md', text: sidecar }]);
  await expect(page.getByRole('alert')).toContainText('open plan.md first');
});

test('render finds the round that respond answered, and leaves the plan as it is', async ({ page }) => {
  const cwd = tempDir({ 'plan.md': readFileSync(FIRST) });
  runCli(['respond', 'plan.md', '--answers', '-'], { cwd, input: JSON.stringify(APPROVAL) });
  expect(readFileSync(join(cwd, 'plan.md'))).toEqual(readFileSync(FIRST));
  copyFileSync(SECOND, join(cwd, 'plan.md'));
  await page.goto(renderPage(join(cwd, 'plan.md')));
  await expect(card(page, 'changes')).toContainText('30 days');
});

import { copyFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { PLAN, REVISED_PLAN } from '../test/support/agents.js';
import { caseRecord } from '../test/support/reports.js';
import { tempDir } from '../test/support/temp-dir.js';
import { launchOptions } from '../tools/find-browser.js';
import {
  answerBlock,
  box,
  button,
  card,
  decision,
  exportedBlocks,
  NO_BLOCKS,
  pickFiles,
  radio,
} from './support/answering.js';
import { answerBox, expect, placeReport, renderPage, test, WAYS } from './support/viewer.js';

const plan = () => placeReport(caseRecord('plan'));
const NOT_KEPT = 'Drafts are not kept';

for (const way of WAYS) {
  test(`${way}: a draft outlasts a reload and a closed tab, and cleared text stays cleared`, async ({
    page,
    context,
    open,
  }) => {
    const path = plan();
    await open(way, path);
    await answerBox(page, 'C-001').fill('Regretted');
    await radio(card(page, 'C-002'), '24 hours').check();
    await radio(decision(page), 'Reject').check();
    await box(decision(page), 'Reason').pressSequentially('  Half a wo');
    await expect(page.getByText('Draft saved')).toBeVisible();
    await page.reload();
    await answerBox(page, 'C-001').scrollIntoViewIfNeeded();
    await expect(answerBox(page, 'C-001')).toHaveValue('Regretted');
    await answerBox(page, 'C-001').clear();
    await page.close();

    const next = await context.newPage();
    await open(way, path, { page: next });
    expect(await exportedBlocks(next)).toBe(
      '## C-002\n- Kind: decision\n- Disposition: select\n- Value:\n  > 24 hours\n\n' +
        '## PLAN DECISION\n- Status: rejected\n- Reason:\n  > Half a wo\n',
    );
    await expect(box(decision(next), 'Reason')).toHaveValue('  Half a wo');
  });
}

test('a draft outlasts a killed browser', async () => {
  const [address, profile] = [renderPage(plan()), tempDir()];
  async function start() {
    const context = await chromium.launchPersistentContext(profile, launchOptions);
    const [page] = context.pages();
    await page.goto(address);
    return { context, page };
  }

  const first = await start();
  const system = await first.context.browser().newBrowserCDPSession();
  await answerBox(first.page, 'C-001').pressSequentially('Last words');
  // A read waits for the writes before it. It is far too soon for localStorage to have reached the disk.
  await first.page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('final-report-drafts'));
    await result(database.transaction('entries').objectStore('entries').count());
  });
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  const closed = first.context.waitForEvent('close');
  for (const { id } of processInfo.reverse()) process.kill(id, 'SIGKILL');
  await closed;

  const second = await start();
  try {
    await expect(answerBox(second.page, 'C-001')).toHaveValue('Last words');
  } finally {
    await second.context.close();
  }
});

test('two tabs merge field by field', async ({ page, context }) => {
  const address = renderPage(plan());
  const other = await context.newPage();
  await Promise.all([page.goto(address), other.goto(address)]);
  await answerBox(page, 'C-001').fill('From the first');
  await box(card(other, 'C-001'), 'Rationale').fill('From the second');
  await expect(answerBox(other, 'C-001')).toHaveValue('From the first');
  await expect(box(card(page, 'C-001'), 'Rationale')).toHaveValue('From the second');

  const both = `${answerBlock('C-001', 'From the first')}- Rationale: From the second\n`;
  expect(await exportedBlocks(other)).toBe(both);
  await other.close();
  await page.reload();
  expect(await exportedBlocks(page)).toBe(both);
});

async function expectBlank(page) {
  await expect(page.locator('.progress')).toContainText(/\b0 of \d/);
  expect(await exportedBlocks(page)).toBe(NO_BLOCKS);
  await expect(page.locator('.held')).toHaveCount(0);
}

async function expectAnswer(page, text) {
  await answerBox(page, 'C-001').scrollIntoViewIfNeeded();
  await expect(answerBox(page, 'C-001')).toHaveValue(text);
}

const withHeader = (header) => ({
  ...caseRecord('plan'),
  header: { ...caseRecord('plan').header, ...header },
});

test('in the app, other runs, other files of one run and plans that only share a name share no draft', async ({
  page,
  spaUrl,
  open,
}) => {
  await open('spa', plan());
  await answerBox(page, 'C-001').fill('Mine');
  const rival = join(tempDir({ 'rival.data.json': withHeader({ title: 'A rival' }) }), 'rival.data.json');
  for (const path of [
    placeReport(withHeader({ taskKey: 'demo/T-10' })),
    placeReport(withHeader({ seq: '004' })),
    rival,
  ]) {
    await open('spa', path);
    await expectBlank(page);
  }

  async function openPlan(text) {
    await page.goto(spaUrl);
    await pickFiles(page, [{ name: 'plan.md', text }]);
  }
  await openPlan(PLAN);
  await answerBox(page, 'C-001').fill('Mine');
  await openPlan(
    '# Retry failed uploads\n\n## Open questions\n\n- May the old files be deleted without any backup?\n',
  );
  await expectBlank(page);
  await openPlan(REVISED_PLAN);
  await expectAnswer(page, 'Mine');
});

test('a rendered file keeps the draft of its place, and is only offered that of a copy', async ({ page }) => {
  const visit = (path) => page.goto(pathToFileURL(path).href);
  const original = fileURLToPath(renderPage(plan()));
  await visit(original);
  await answerBox(page, 'C-001').fill('Mine');

  const copy = join(tempDir(), 'copy.html');
  copyFileSync(original, copy);
  await visit(copy);
  await expect(button(page, 'Copy it here')).toBeVisible();
  await expect(answerBox(page, 'C-001')).toHaveValue('');
  await button(page, 'Copy it here').click();
  await expectAnswer(page, 'Mine');
  await button(page, 'Discard draft').click();

  const regenerated = fileURLToPath(renderPage(placeReport(withHeader({ title: 'Regenerated' }))));
  await visit(regenerated);
  await expectBlank(page);
  copyFileSync(regenerated, original);
  await visit(original);
  await expectAnswer(page, 'Mine');

  const rival = join(dirname(original), 'rival.html');
  copyFileSync(fileURLToPath(renderPage(placeReport(withHeader({ title: 'A rival' })))), rival);
  await visit(rival);
  await expectBlank(page);
});

test('a draft that release 0.1 kept for a moved file is still its own', async ({ page }) => {
  const original = fileURLToPath(renderPage(plan()));
  await page.goto(pathToFileURL(original).href);
  await answerBox(page, 'C-001').fill('Mine');
  const moved = join(tempDir(), 'moved.html');
  copyFileSync(original, moved);
  const prefixAt = (path) =>
    `final-report-draft:1:${JSON.stringify(['demo/T-1', 'implementation-planning', '003', dirname(path)])}:`;
  await page.evaluate(
    ([from, to]) => localStorage.setItem(`final-report-draft:1:at:${from}`, to),
    [moved, original].map(prefixAt),
  );

  await page.goto(pathToFileURL(moved).href);
  await expectAnswer(page, 'Mine');
  await page.reload();
  await expectAnswer(page, 'Mine');
});

test('a discard can be undone, and keeps what was typed since', async ({ page, open }) => {
  await open('rendered', plan());
  await answerBox(page, 'C-001').fill('Before');
  await radio(decision(page), 'Approve').check();
  await button(page, 'Discard draft').click();
  await expect(radio(decision(page), 'Approve')).not.toBeChecked();
  expect(await exportedBlocks(page)).toBe(NO_BLOCKS);

  await answerBox(page, 'C-001').fill('Since');
  await button(page, 'Undo').click();
  await page.reload();
  expect(await exportedBlocks(page)).toBe(
    `${answerBlock('C-001', 'Before\n  >\n  > Since')}\n## PLAN DECISION\n- Status: approved\n`,
  );
  await button(page, 'Discard draft').click();
  await page.reload();
  expect(await exportedBlocks(page)).toBe(NO_BLOCKS);
});

test('with storage blocked, typing and export work under a lasting notice', async ({ page, open }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied for this document.', 'SecurityError');
        },
      });
    }
  });
  const path = plan();
  await open('spa', path);
  await expect(page.getByRole('alert')).toContainText(NOT_KEPT);
  await expect(page.getByRole('alert').getByRole('button')).toHaveCount(0);
  await answerBox(page, 'C-001').pressSequentially('Once');

  await test.step('opening another report costs nothing, and leaving is asked about', async () => {
    await pickFiles(page, [placeReport(caseRecord('analysis'))], 'Open a file');
    await expect(decision(page)).toContainText('Review the analysis');
    await pickFiles(page, [path], 'Open a file');
    await expect(answerBox(page, 'C-001')).toHaveValue('Once');
    const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
    await dialog.dismiss();
  });
  expect(await exportedBlocks(page)).toBe(answerBlock('C-001', 'Once'));
  await expect(page.getByRole('alert')).toContainText(NOT_KEPT);
  await expect(page.getByText('Draft saved')).toHaveCount(0);
});

test('with storage full, the notice lasts until all of the draft is kept', async ({
  page,
  context,
  spaUrl,
  open,
}) => {
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(spaUrl);
  await page.goto(spaUrl);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler-${key}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  const path = plan();
  await open('spa', path);
  await answerBox(page, 'C-001').fill('While full');
  await expect(page.getByRole('alert')).toContainText(NOT_KEPT);
  expect(await exportedBlocks(page)).toBe(answerBlock('C-001', 'While full'));
  await expect(page.getByRole('alert')).toContainText(NOT_KEPT);

  await page.evaluate(() => localStorage.clear());
  await answerBox(page, 'C-003').fill('With room');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await open('spa', path);
  await expect(answerBox(page, 'C-001')).toHaveValue('While full');
});

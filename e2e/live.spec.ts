import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { PLAN, REVISED_PLAN } from '../test/support/agents.js';
import { caseRecord } from '../test/support/reports.js';
import { tempDir } from '../test/support/temp-dir.js';
import { pickFiles } from './support/answering.js';
import { showNewVersion } from './support/reviewing.js';
import { allowFailedRequests, test } from './support/served.js';
import { answerBox, expect, exportButton, placeReport } from './support/viewer.js';

const STOPPED = 'The server has stopped.';

function draftsOf(path) {
  const folder = join(dirname(path), 'user-responses/.drafts');
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
  return names.map((name) => readFileSync(join(folder, name), 'utf8')).join();
}

const expectOnDisk = (path, pattern) => expect(() => expect(draftsOf(path)).toMatch(pattern)).toPass();

test('a tab reconnects to its own server only, and what it missed reaches the disk', async ({
  page,
  serve,
  pageErrors,
}) => {
  const path = placeReport(caseRecord('plan'));
  const server = await serve([path]);
  await page.goto(server.url);
  await answerBox(page, 'C-001').fill('Before');
  await expectOnDisk(path, /Before/);
  await server.stop('SIGINT');
  await expect(page.getByText(STOPPED)).toBeVisible();

  await test.step('another program on the port gets neither the token nor the draft', async () => {
    const requests = [];
    const other = createServer(({ method, url, headers }, response) => {
      requests.push(JSON.stringify([method, url, headers]));
      response.end('{}');
    });
    const { port, pathname } = new URL(server.url);
    await once(other.listen(port, '127.0.0.1'), 'listening');
    await answerBox(page, 'C-003').fill('After');
    await exportButton(page).click();
    await expect(page.locator('#export-outcome')).toContainText('The server does not answer.');
    await expect.poll(() => requests.length).toBeGreaterThan(3);
    other.close();
    other.closeAllConnections();
    expect(
      requests.filter((request) => request.includes(pathname) || !request.startsWith('["GET","/proof/')),
    ).toEqual([]);
  });

  await serve([path]);
  await expectOnDisk(path, /Before.*After/);
  await expect(page.getByText(STOPPED)).toHaveCount(0);

  rmSync(join(dirname(path), 'user-responses'), { recursive: true, maxRetries: 5 });
  await expectOnDisk(path, /Before.*After/);
  await exportButton(page).click();
  await expect(page.locator('#export-outcome')).toContainText('Saved to');
  allowFailedRequests(pageErrors);
});

test("two browsers see each other's answers, and keep both of two texts written apart", async ({
  page,
  browser,
  serve,
}) => {
  const path = placeReport(caseRecord('plan'));
  const server = await serve([path]);
  const other = await browser.newPage();
  await Promise.all([page.goto(server.url), other.goto(server.url)]);
  await answerBox(page, 'C-001').fill('Shared');
  await answerBox(other, 'C-001').scrollIntoViewIfNeeded();
  await expect(answerBox(other, 'C-001')).toHaveValue('Shared');

  await server.stop();
  for (const [tab, text] of [
    [page, 'From the first'],
    [other, 'From the second'],
  ]) {
    await expect(tab.getByText(STOPPED)).toBeVisible();
    await answerBox(tab, 'C-003').fill(text);
  }
  await serve([path]);
  for (const tab of [page, other])
    await expect(answerBox(tab, 'C-003')).toHaveValue(/^(From the (first|second)\s*){2}$/);

  await exportButton(other).click();
  await expect(other.locator('#export-outcome')).toContainText('Saved to');
  await answerBox(page, 'C-001').fill('Changed my mind');
  await exportButton(page).click();
  await expect(page.locator('#export-outcome')).toContainText('was saved after you opened this page');
  await page.getByRole('button', { name: 'Replace it' }).click();
  await expect(page.locator('#export-outcome')).toContainText('Saved to');
  await other.close();
});

test('a plan that changes on disk is announced, and shown with the draft kept', async ({ page, serve }) => {
  const folder = tempDir({ 'plan.md': PLAN, 'tasks.md': '# Tasks\n\nNone yet.\n' });
  await page.goto((await serve(['tasks.md', 'plan.md'], { cwd: folder })).url);
  await answerBox(page, 'C-001').fill('Only by day.');
  writeFileSync(join(folder, 'plan.md'), REVISED_PLAN);
  await showNewVersion(page);
  await expect(page.locator('main')).toContainText('five times');
  await expect(answerBox(page, 'C-001')).toHaveValue('Only by day.');
  await expect(page.getByText('has changed on disk')).toHaveCount(0);
});

test('with no file, the app has its drafts again after a restart', async ({ page, context, serve }) => {
  const path = placeReport(caseRecord('plan'));
  const first = await serve([]);
  await page.goto(first.url);
  await pickFiles(page, [path]);
  await answerBox(page, 'C-001').waitFor();
  await first.stop();
  await answerBox(page, 'C-001').fill('While it was stopped');

  const next = await context.newPage();
  await next.goto((await serve([])).url);
  await pickFiles(next, [path]);
  await page.reload();
  for (const tab of [next, page]) {
    await answerBox(tab, 'C-001').scrollIntoViewIfNeeded();
    await expect(answerBox(tab, 'C-001')).toHaveValue('While it was stopped');
  }
});

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { AxeBuilder } from '@axe-core/playwright';
import { EXAMPLES } from '../test/support/reports.js';
import { runCli } from '../test/support/run-cli.js';
import { tempDir } from '../test/support/temp-dir.js';
import { launchOptions } from '../tools/find-browser.js';
import { test } from './support/served.js';
import { expect, exportButton } from './support/viewer.js';

function examplesWithBroken() {
  const folder = tempDir({ [`${'long-name-'.repeat(12)}.data.json`]: '{' });
  cpSync(EXAMPLES, folder, { recursive: true });
  return folder;
}

function renderedIndex() {
  const folder = examplesWithBroken();
  runCli(['render', folder]);
  return pathToFileURL(join(folder, 'index.html')).href;
}

const waiting = (page) => page.locator('#needs-you').getByRole('link');

async function backToIndex(page) {
  await page.getByRole('button', { name: 'More', exact: true }).click();
  await page.getByRole('link', { name: 'All runs' }).click();
}

test('the rendered index leads to what waits, blockers first, and each page leads back', async ({ page }) => {
  const url = renderedIndex();
  await page.goto(url);
  await expect(waiting(page)).toHaveText([/SHIP-77.*1 blocks approval/, /REP-58.*2 open questions/]);
  await expect(page.getByRole('row')).toHaveCount(12 + 4);
  await expect(page.locator('#broken')).toContainText('not valid JSON');
  await waiting(page).last().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Make the monthly sales export finish');
  await backToIndex(page);
  await expect(page).toHaveURL(url);
});

test('the served index shows a decision as soon as it is saved', async ({ page, serve }) => {
  await page.goto((await serve([examplesWithBroken()])).url);
  await waiting(page).filter({ hasText: 'REP-58' }).click();
  await page.locator('#decision').getByRole('radio', { name: 'Approve' }).check();
  await exportButton(page).click();
  await expect(page.locator('#export-outcome')).toContainText('Saved to');
  await backToIndex(page);
  await expect(waiting(page)).toHaveText([/SHIP-77/]);
  await expect(page.getByRole('row', { name: /Plan 007/ })).toContainText('You approved it');
});

test("the served index is up to date after the browser's Back", async ({ playwright, serve }) => {
  // Playwright switches off the cache that keeps whole pages in memory.
  const browser = await playwright.chromium.launch({
    ...launchOptions,
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  });
  try {
    const page = await browser.newPage();
    await page.goto((await serve([examplesWithBroken()])).url);
    await waiting(page).filter({ hasText: 'REP-58' }).click();
    await page.locator('#decision').getByRole('radio', { name: 'Approve' }).check();
    await exportButton(page).click();
    await expect(page.locator('#export-outcome')).toContainText('Saved to');
    await page.evaluate(() => history.back());
    await expect(waiting(page)).toHaveText([/SHIP-77/]);
  } finally {
    await browser.close();
  }
});

test('the index has no axe finding and no sideways scroll, wide and narrow, light and dark', async ({
  page,
}) => {
  await page.goto(renderedIndex());
  for (const width of [1440, 390]) {
    for (const colorScheme of ['light', 'dark']) {
      await page.setViewportSize({ width, height: 900 });
      await page.emulateMedia({ colorScheme });
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  }
});

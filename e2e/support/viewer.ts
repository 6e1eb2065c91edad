import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { runCli } from '../../test/support/run-cli.js';
import { hostSpa } from '../../test/support/static-host.js';
import { tempDir } from '../../test/support/temp-dir.js';

export { expect };

/** The two ways in. Most behaviour is tested through both. */
export const WAYS = ['spa', 'rendered'];

/** Puts a record, or a copy of a data file, into a folder of its own. Gives its path. */
export function placeReport(source, beside = {}) {
  const name = typeof source === 'string' ? basename(source) : 'report.data.json';
  return join(
    tempDir({ [name]: typeof source === 'string' ? readFileSync(source) : source, ...beside }),
    name,
  );
}

/** Renders a data file with the built command. Gives the page's address. */
export function renderPage(dataPath, ...flags) {
  const { status, stdout, stderr } = runCli(['render', dataPath, ...flags]);
  expect(status, stderr).toBe(0);
  return pathToFileURL(stdout.trim()).href;
}

export const answerBox = (page, id) => page.locator(`#${id}`).getByRole('textbox', { name: 'Your answer' });

export const exportButton = (page) => page.getByRole('button', { name: 'Export user response' });

/** Presses a button that downloads. Gives the file's name and text. */
export async function downloadFrom(page, button = exportButton(page)) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

export const test = base.extend({
  spaUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const host = await hostSpa();
      await use(host.url);
      await host.close();
    },
    { scope: 'worker' },
  ],

  /** Every test fails on a console error or an exception. One that expects some takes them out of this list. */
  pageErrors: [
    async ({ context }, use) => {
      const errors = [];
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (error) => errors.push(String(error.error())));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  /** `open(way, dataPath, {page, also})`: `also` lists more files to pick in the SPA, such as a translation. */
  open: async ({ page: firstPage, spaUrl }, use) => {
    await use(async (way, dataPath, { page = firstPage, also = [] } = {}) => {
      await page.goto(way === 'spa' ? spaUrl : renderPage(dataPath));
      if (way === 'spa') await page.locator('input[type=file]').setInputFiles([dataPath, ...also]);
      await page.locator('#export').waitFor({ state: 'attached' });
    });
  },
});

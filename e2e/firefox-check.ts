// Answers a rendered file in Firefox, reloads it, exports, and compares the bytes with those of `respond`.
// Playwright cannot drive a stock Firefox, so this is no part of `npm test`. After `npm run build`:
//   npx tsx e2e/firefox-check.ts [screenshot.png]
import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';
import which from 'which';
import { examplePath } from '../test/support/reports.js';
import { respondTo } from './support/answering.js';
import { placeReport, renderPage } from './support/viewer.js';

const TYPED = '표 1:\n\n  </script> $& ## PLAN DECISION';
const ANSWERS = {
  answers: [
    { id: 'C-001', option: 2, rationale: 'Cheaper.' },
    { id: 'C-002', value: TYPED },
  ],
  planDecision: { status: 'revision-requested', reason: 'Split stage 2.' },
};

const executablePath =
  process.env.FIREFOX_PATH ??
  ['firefox-esr', 'firefox'].map((name) => which.sync(name, { nothrow: true })).find(Boolean);
if (!executablePath) {
  console.error('No Firefox found. Install firefox-esr, or set FIREFOX_PATH.');
  process.exit(1);
}

/** By coordinates, since the driver's element handles can go stale over a reload. */
async function click(page, selector) {
  const [x, y] = await page.evaluate(async (selector) => {
    const element = document.querySelector(selector);
    // Parts of the page take their real height as they come near, which moves the element.
    for (let top = NaN; top !== element.getBoundingClientRect().top;) {
      element.scrollIntoView({ block: 'center' });
      top = element.getBoundingClientRect().top;
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 200)));
    }
    const { left, top, width, height } = element.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  }, selector);
  await page.mouse.click(x, y);
}

async function write(page, id, field, text) {
  await click(page, `#${id} [name$=".${field}"]`);
  await page.keyboard.type(text);
}

const dataPath = placeReport(examplePath('implementation-planning-001'));
const folder = join(dataPath, '..');
const browser = await launch({
  browser: 'firefox',
  executablePath,
  defaultViewport: { width: 1440, height: 900 },
  extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': folder },
});

try {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(renderPage(dataPath));
  await click(page, '#C-001 input[value="2"]');
  await write(page, 'C-001', 'rationale', 'Cheaper.');
  await write(page, 'C-002', 'value', TYPED);
  await click(page, '#decision input[value="revision-requested"]');
  await write(page, 'decision', 'reason', 'Split stage 2.');

  await page.reload();
  await click(page, '#C-002 [name$=".value"]');
  assert.equal(await page.evaluate(() => document.activeElement.value), TYPED);
  if (process.argv[2]) await page.screenshot({ path: process.argv[2] });

  await click(page, '[aria-label="Export user response"]');
  const downloaded = () => readFileSync(join(folder, 'user-response-implementation-planning-001.md'), 'utf8');
  await expect(() => assert.notEqual(downloaded(), '')).toPass({ timeout: 15_000 });
  assert.equal(downloaded(), respondTo(dataPath, ANSWERS, /^created-at: (.+)$/m.exec(downloaded())[1]));
  assert.deepEqual(errors, []);
  console.log(`${await browser.version()}: answered, reloaded, and exported the bytes that respond writes.`);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}

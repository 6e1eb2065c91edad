import { resolve } from 'node:path';

/** Gives `use` a page with the probes in it, in a profile of its own, so that no draft or cache is left from before. */
export async function withPage(browser, use) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  try {
    await context.addInitScript({ path: resolve(import.meta.dirname, 'probes.js') });
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    // Lets the new browser processes finish starting; they would compete for the cores.
    await page.waitForTimeout(400);
    return await use(page);
  } finally {
    await context.close();
  }
}

export async function wholeReport(page) {
  await page.locator('#decision').waitFor({ state: 'attached' });
  await page.waitForTimeout(200);
}

/** The longest task from the page's time `since`, until it has been scrolled to its end. */
export async function longestTask(page, since = 0) {
  await page.evaluate('probes.scrollThrough()');
  return page.evaluate(`probes.longestTask(${since})`);
}

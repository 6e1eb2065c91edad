import { resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';

/** Gives `use` a page with the probes in it, in a profile of its own, so that no draft or cache is left from before. */
export async function withPage(browser, use) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  try {
    await context.addInitScript({ path: resolve(import.meta.dirname, 'probes.js') });
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    // Lets the new browser processes finish starting; they would compete for the cores.
    await page.waitForTimeout(400);
    // A script in the page has no time limit of its own.
    const limit = delay(120_000, undefined, { ref: false }).then(() => {
      throw new Error(`A measure has not ended in two minutes, on ${page.url()}`);
    });
    return await Promise.race([use(page), limit]);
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

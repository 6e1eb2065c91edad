import AxeBuilder from '@axe-core/playwright';
import { expect } from './viewer.js';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const topOf = (locator) =>
  locator.evaluate((element) => Math.round(element.getBoundingClientRect().top));

/** Waits until the page has stood still for ten frames. */
export const settled = (page) =>
  page.evaluate(async () => {
    for (let still = 0, last; still < 10;) {
      await new Promise(requestAnimationFrame);
      const now = `${scrollY} ${document.documentElement.scrollHeight}`;
      [still, last] = [now === last ? still + 1 : 0, now];
    }
  });

/** The element stands at this height in the window, and stays there. */
export async function expectAt(locator, top) {
  const distance = async () => {
    await settled(locator.page());
    return Math.abs((await topOf(locator)) - top);
  };
  await expect.poll(distance).toBeLessThanOrEqual(2);
}

/** The element stands just below the toolbar, where a link puts its target. */
export const expectLanded = (locator) => expectAt(locator, 68);

/** Selects from the first of `from` in one element to the last of `to` in another. Each lies in one text node. */
export async function select(first, from, last = first, to = from) {
  await first.scrollIntoViewIfNeeded();
  await first.evaluate(
    (start, [from, end, to]) => {
      function find(root, words) {
        const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
        while (walker.nextNode()) {
          const at = walker.currentNode.data.indexOf(words);
          if (at !== -1) return [walker.currentNode, at];
        }
        throw new Error(`"${words}" is not there`);
      }
      const [node, at] = find(end, to);
      getSelection().setBaseAndExtent(...find(start, from), node, at + to.length);
    },
    [from, await last.elementHandle(), to],
  );
}

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** `only` limits the audit to some rules, and `within` to a part of the page. */
export async function axeFindings(page, { only, within } = {}) {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  if (within) axe.include(within);
  const { violations } = await (only ? axe.withRules(only) : axe.withTags(WCAG_22_AA)).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} ${target}: ${failureSummary}`),
  );
}

export const sidewaysOverflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** What is not laid out would escape every check, and has only a guessed height. */
export const layOutEverything = (page) =>
  page.locator('main *').evaluateAll((all) => {
    const skipped = all.filter((element) => getComputedStyle(element).contentVisibility === 'auto');
    for (const { style } of skipped) style.contentVisibility = 'visible';
  });

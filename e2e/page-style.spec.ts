import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '../test/support/temp-dir.js';
import { expect, renderPage, test } from './support/viewer.js';

test.use({ bypassCSP: true });

/** The selectors of `css` that match something in the page, and that the page's own style lacks. */
function missingSelectors(css) {
  function* selectorsOf(rules, parent = '') {
    for (const rule of rules) {
      const selector = rule.selectorText?.replaceAll('&', `:is(${parent})`);
      if (selector) yield selector;
      yield* selectorsOf(rule.cssRules ?? [], selector ?? parent);
    }
  }
  const all = new CSSStyleSheet();
  all.replaceSync(css);
  const own = new Set(selectorsOf(document.styleSheets[0].cssRules));
  const matches = (selector) =>
    document.querySelector(
      selector.replace(/::[\w-]+/g, '').replace(/:(target|hover|focus)(?!-)/g, ':is(*)'),
    );
  return [...selectorsOf(all.cssRules)].filter((selector) => !own.has(selector) && matches(selector));
}

test('no style sheet that a page leaves out has a rule for it', async ({ page }) => {
  const folder = tempDir();
  cpSync('public/examples', folder, { recursive: true });
  const [first, second] = ['round-1', 'round-2'].map((round) => join(folder, round, 'plan.md'));
  const run = (seq) => join(folder, `final-report-implementation-planning-${seq}.data.json`);
  const [appStyle] = readdirSync('dist/spa/assets').filter((name) => name.endsWith('.css'));
  const css = readFileSync(join('dist/spa/assets', appStyle), 'utf8');

  for (const args of [
    [first],
    [second, '--previous', first],
    [run('001')],
    [run('002'), '--previous', run('001')],
  ]) {
    await page.goto(renderPage(...args));
    expect(await page.evaluate(missingSelectors, css), args[0]).toEqual([]);
  }
});

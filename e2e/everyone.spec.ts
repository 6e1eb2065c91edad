import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CASES, examplePath, EXAMPLES } from '../test/support/reports.js';
import { tempDir } from '../test/support/temp-dir.js';
import { axeFindings, layOutEverything, sidewaysOverflow } from './support/reading.js';
import { answerBox, expect, exportButton, placeReport, renderPage, test } from './support/viewer.js';

const examples = JSON.parse(readFileSync(`${EXAMPLES}/index.json`, 'utf8')).filter(({ file }) =>
  file?.endsWith('.json'),
);

const unfoldAll = (page) =>
  page.locator('details').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));

/** Only colours differ in the dark. */
async function expectNoFinding(page, within) {
  await page.emulateMedia({ colorScheme: 'light' });
  expect(await axeFindings(page, { within })).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await axeFindings(page, { within, only: ['color-contrast', 'link-in-text-block'] })).toEqual([]);
}

function renderExample(file) {
  const folder = tempDir();
  cpSync(EXAMPLES, folder, { recursive: true });
  return renderPage(join(folder, file));
}

// Both ways in give the same HTML, so the examples take turns.
for (const [index, { file }] of examples.entries()) {
  const way = index % 2 ? 'spa' : 'rendered';
  test(`${way}: ${file} is accessible, fits a phone and makes up no word`, async ({ page, spaUrl }) => {
    test.slow();
    await page.goto(way === 'spa' ? `${spaUrl}?src=examples/${file}` : renderExample(file));
    await page.locator('#about').waitFor({ state: 'attached' });
    await unfoldAll(page);
    await layOutEverything(page);
    await expectNoFinding(page);

    const strings = readFileSync(`${EXAMPLES}/${file}`, 'utf8').match(/"(?:[^"\\]|\\.)*"/g);
    const html = await page
      .locator('.top, .layout')
      .evaluateAll((all) => all.map((part) => part.outerHTML).join());
    for (const word of ['undefined', 'null', 'NaN', '[object Object]']) {
      if (!strings.some((text) => text.includes(word))) expect(html.includes(word), word).toBe(false);
    }

    for (const width of [390, 320]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await sidewaysOverflow(page), `at ${width} px`).toBe(0);
    }
  });
}

test('filled forms, a refusal and all that floats are accessible too', async ({ page, open }) => {
  test.slow();
  await open('rendered', placeReport(examplePath('error-analysis-001')));
  await answerBox(page, 'C-001').fill('My own words.');
  await page.locator('#C-001').getByRole('radio').first().check();
  await page.locator('#S-001').hover();
  await page.getByRole('button', { name: 'Note on S-001' }).click();
  await page.keyboard.insertText('Too few.');
  await exportButton(page).click();
  await expect(page.locator('.refusal')).toBeVisible();
  await expectNoFinding(page, '.top, #questions, #S-001, #notes, #decision, #export');

  await page.keyboard.press('Tab');
  await page.locator('main a.ref[href="#E-001"]').first().focus();
  await expect(page.locator('#preview')).toBeVisible();
  await expectNoFinding(page, '#preview');
  await page.getByRole('button', { name: 'More' }).click();
  await expectNoFinding(page, '#page-menu');
  await page.getByRole('button', { name: 'Keyboard shortcuts' }).click();
  await expectNoFinding(page, 'dialog');
});

test('the toolbar fits a small phone in both languages, and using it does not move the report', async ({
  page,
  spaUrl,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`${spaUrl}?src=examples/final-report-error-analysis-002.data.json`);
  await page.locator('#C-004').getByRole('radio').first().check();
  const scrolled = await page.evaluate(() => scrollY);
  await page.locator('.bar .primary').focus();
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);

  for (const saved of ['초안 저장됨', 'Draft saved']) {
    await expect(page.getByText(saved)).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.bar .primary')).toBeInViewport({ ratio: 1 });
    expect(await sidewaysOverflow(page)).toBe(0);
    await page.locator('.bar .language').click();
  }
});

test('print gives the whole report with the answers in full, and no controls', async ({ page, open }) => {
  const long = Array.from({ length: 60 }, (_, line) => `Line ${line} of the answer.`).join('\n');
  const path = placeReport(`${CASES}/plan.data.json`);
  await open('rendered', path);
  await answerBox(page, 'C-003').fill(long);
  await page.locator('#C-002').getByRole('radio', { name: 'One hour' }).check();
  await page.getByRole('textbox', { name: 'Reason' }).fill('Far below the first screen.');
  await open('rendered', path);

  // The page as it is between `beforeprint` and `afterprint`.
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('details:not([open], .row-picker)')).toHaveCount(0);
  await expect(page.locator(':is(button, input, select, textarea, nav):visible')).toHaveCount(0);
  const drawn = await page
    .locator('.control:visible, .choice-head:visible')
    .evaluateAll((all) =>
      all
        .map(
          (element) =>
            ['::before', '::after'].map((part) => getComputedStyle(element, part).content).join() +
            element.textContent,
        )
        .join(),
    );
  expect(drawn).toContain('Line 59 of the answer.');
  expect(drawn).toContain('Far below the first screen.');
  expect(drawn.match(/"●"[^"]*/g)).toEqual([expect.stringContaining('One hour')]);

  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect(page.locator('#about > details')).not.toHaveAttribute('open');
});

test('what changed since the previous run is accessible, fits a phone, and previews its rows', async ({
  page,
}) => {
  const previous = examplePath('implementation-planning-001');
  await page.goto(
    renderPage(placeReport(examplePath('implementation-planning-002')), '--previous', previous),
  );
  await page.locator('#contents').getByRole('link', { name: 'Since your last review' }).click();
  await page.locator('#changes a.ref:visible').first().hover();
  await expect(page.locator('#preview')).toBeVisible();
  await page.keyboard.press('Escape');
  await unfoldAll(page);
  await layOutEverything(page);
  await expect(page.locator('main ins').first()).toBeVisible();
  await expectNoFinding(page, '#changes, #summary, #stages');
  await page.setViewportSize({ width: 390, height: 800 });
  expect(await sidewaysOverflow(page)).toBe(0);
});

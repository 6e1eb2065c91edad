import { caseRecord, examplePath } from '../test/support/reports.js';
import { expectAt, expectLanded, PHONE, settled, topOf } from './support/reading.js';
import { expect, placeReport, test, WAYS } from './support/viewer.js';

const PLAN = examplePath('implementation-planning-001');

const refTo = (page, id) => page.locator(`main a.ref[href="#${id}"]:visible`).first();

async function bringToMiddle(locator) {
  await locator.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await settled(locator.page());
}

for (const way of WAYS) {
  test(`${way}: an id previews its row and leads to it, and Back returns to the same spot`, async ({
    page,
    open,
  }) => {
    await open(way, placeReport(PLAN));
    const preview = page.locator('#preview');
    const ref = page.locator('.report-section a.ref[href="#E-005"]').first();
    await bringToMiddle(ref);
    const top = await topOf(ref);

    await ref.hover();
    await expect(preview).toContainText(await page.locator('#E-005 [data-field]').first().textContent());
    await preview.hover();
    await expect(preview).toBeInViewport({ ratio: 1 });
    await expect(preview.locator('[id]')).toHaveCount(0);
    await expectAt(ref, top);

    await preview.getByRole('link', { name: 'Go to E-005' }).click();
    await expectLanded(page.locator('#E-005:target:focus'));
    await expect(preview).toHaveCount(0);
    await expect(page.locator('#contents [aria-current]')).toHaveText('Evidence');

    const citer = page.locator('#E-005 .cited-by a.ref').first();
    const citing = page.locator(await citer.getAttribute('href'));
    await citer.click();
    await expectLanded(citing);
    await expect(citing.locator('a[href="#E-005"]').first()).toBeVisible();

    await page.goBack();
    await expectLanded(page.locator('#E-005'));
    await page.goBack();
    await expectAt(ref, top);
    await expect(ref).toBeFocused();
    await page.goForward();
    await expectLanded(page.locator('#E-005'));
  });
}

test('focus previews table rows, questions and folded rows, and Escape closes the preview', async ({
  page,
  open,
}) => {
  await open('rendered', placeReport(PLAN));
  const preview = page.locator('#preview');
  await page.keyboard.press('Tab');

  await refTo(page, 'R-001').focus();
  const headings = await page.locator('table:has(#R-001) thead th').allTextContents();
  await expect(preview.locator('dt').first()).toHaveText(headings[1]);
  await expect(refTo(page, 'R-001')).toHaveAccessibleDescription(/R-001/);

  await refTo(page, 'C-006').focus();
  await expect(preview).toContainText(await page.locator('#statement-C-006').textContent());
  await expect(preview.locator('.preview-options li')).toHaveText(
    await page.locator('#C-006 .choice-head').allTextContents(),
  );
  await expect(preview.locator('input, textarea, select')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(preview).toHaveCount(0);

  await refTo(page, 'A-006').focus();
  await expect(preview).toContainText(await page.locator('#A-006 [data-field]').first().textContent());
  await expect(page.locator('#A-006')).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(page.locator('#A-006')).toBeInViewport();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap previews a direction without picking it, and a second tap goes there', async ({
    page,
    open,
  }) => {
    await open('spa', examplePath('implementation-option-selection-001'));
    const ref = refTo(page, 'IO-002');
    await bringToMiddle(ref);
    const top = await topOf(ref);
    await ref.tap();
    await expect(page.locator('#preview')).toContainText(
      await page.locator('#IO-002 .choice-head').textContent(),
    );
    await expect(page.locator('#preview')).toBeInViewport({ ratio: 1 });
    await page.locator('#preview .choice-head').tap();
    await expectAt(ref, top);

    await ref.tap();
    await expectLanded(page.locator('#IO-002'));
    await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);

    await page.getByRole('button', { name: 'Contents' }).tap();
    await page.locator('#contents').getByRole('link', { name: 'Summary' }).tap();
    await expectLanded(page.locator('#summary'));
    await expect(page.locator('#contents')).toBeHidden();
  });
});

test('the contents mark each section that is asked for, however short or low', async ({ page, open }) => {
  await open('rendered', placeReport(examplePath('error-analysis-001')));
  for (const link of await page.locator('#contents a').all()) {
    await link.click();
    await expect(link).toHaveAttribute('aria-current', 'location');
  }
  await page.mouse.move(700, 400);
  await page.mouse.wheel(0, -100_000);
  await expect(page.locator('#contents [aria-current]')).toHaveText('What needs you');
});

test('Copy takes a code block or a path:line, and says what happened', async ({ page, open, context }) => {
  const record = caseRecord('analysis');
  record.errorAnalysis.causeCandidates[0].evidenceRefs = ['src/cart.ts:42'];
  record.errorAnalysis.causeCandidates[1].statement = 'Run:\n\n```sh\nnpm test  # <all>\n\techo "$&"\n```';
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open('spa', placeReport(record));
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const outcome = page.locator('#copy-outcome[aria-live]');

  await page.locator('#EA-002').getByRole('button', { name: 'Copy' }).click();
  await expect(outcome).toHaveText('Copied');
  await expect(outcome).toBeInViewport({ ratio: 1 });
  expect(await clipboard()).toBe('npm test  # <all>\n\techo "$&"');

  await page.getByRole('button', { name: 'src/cart.ts:42' }).press('Enter');
  await expect.poll(clipboard).toBe('src/cart.ts:42');

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('denied'));
  });
  await page.getByRole('button', { name: 'src/cart.ts:42' }).click();
  await expect(outcome).toHaveText(/^Not copied/);
});

test('keys and ids that the page or the language uses itself are just data', async ({ page, open }) => {
  const names = [
    '__proto__',
    'constructor',
    'toString',
    'main',
    'contents',
    'contentsTitle',
    'preview',
    'notes',
    'decision',
    'export',
    'exportOutcome',
    'questions',
    'needsYou',
    'changes',
    'verdict',
    'page',
    'landing',
    'pageConfig',
    'pageMenu',
    'rowPicker',
    'copyOutcome',
    'shortcutTitle',
  ];
  const fields = names.map((name) => [name, [{ id: name, text: `Words under ${name}, on EA-001.` }]]);
  const path = placeReport({ ...caseRecord('analysis'), ...Object.fromEntries(fields) });

  for (const way of WAYS) {
    await open(way, path);
    for (const name of names) await expect(page.getByText(`Words under ${name},`)).toBeVisible();
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
    await page.keyboard.press('Escape');
    await refTo(page, 'EA-001').hover();
    await expect(page.getByRole('link', { name: 'Go to EA-001' })).toBeVisible();
    const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  }
});

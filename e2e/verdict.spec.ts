import AxeBuilder from '@axe-core/playwright';
import { writeFileSync } from 'node:fs';
import { join, dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { caseRecord } from '../test/support/reports.js';
import { blocksIn, box, button, card, decision, exportedBlocks, radio } from './support/answering.js';
import {
  answerBox,
  downloadFrom,
  expect,
  exportButton,
  placeReport,
  renderPage,
  test,
} from './support/viewer.js';

const example = (name) => placeReport(`public/examples/final-report-${name}.data.json`);
const panelOf = (page) => page.locator('.verdict-panel');
const scrolled = (page) => page.evaluate(() => scrollY);

test('four picks, a verdict and sending take seven presses, and the last three move nothing', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await open('rendered', example('implementation-planning-001'));
  for (const control of [exportButton(page), radio(page, 'Approve'), box(page, 'Reason')])
    await expect(control).toHaveCount(1);
  expect((await card(page, 'C-006').boundingBox()).height).toBeLessThanOrEqual(700);

  for (const id of ['C-006', 'C-007', 'C-008', 'C-009'])
    await card(page, id).locator('[data-pick]').first().click();
  const place = await scrolled(page);
  await button(page, 'Decide').click();
  const panel = panelOf(page);
  await expect(panel.getByRole('radio').first()).toHaveAccessibleName('Request revision');
  await expect(panel.getByRole('radio', { checked: true })).toHaveCount(0);
  await expect(panel).toContainText('Not answered: C-010, C-011, C-012');
  await radio(panel, 'Request revision').click();
  await expect(panel).toContainText('To be sent: Request revision · 4 answers');
  const { text } = await downloadFrom(page, button(panel, 'Download'));
  expect(text).toContain('- Status: revision-requested\n- Reason:\n  > See the answer to C-006.\n');
  expect(await scrolled(page)).toBe(place);
  await expect(radio(decision(page), 'Request revision')).toBeChecked();
  expect((await new AxeBuilder({ page }).include('.top').analyze()).violations).toEqual([]);

  await test.step('the Esc that ends a composition closes nothing', async () => {
    await box(panel, 'Reason').focus();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Input.imeSetComposition', { text: '하', selectionStart: 1, selectionEnd: 1 });
    await page.keyboard.press('Escape');
    await expect(panel).toBeVisible();
    await page.keyboard.insertText('하');
    await page.keyboard.press('Escape');
    await expect(panel).toBeHidden();
    await expect(button(page, 'Decide')).toBeFocused();
  });

  await page.emulateMedia({ media: 'print' });
  const marks = await decision(page)
    .locator('.choice-head')
    .evaluateAll((heads) => heads.map((head) => getComputedStyle(head, '::before').content));
  expect(marks).toEqual(['"●"', '"○"', '"○"']);
});

test('a double click exports once, and only a real change counts as one since', async ({
  page,
  context,
  open,
}) => {
  const path = placeReport(caseRecord('plan'));
  await open('rendered', path);
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await answerBox(page, 'C-001').fill('Once');
  await exportButton(page).dblclick();
  await expect(card(page, 'export-outcome')).toContainText('Downloaded');

  const other = await context.newPage();
  await open('rendered', path, { page: other });
  await answerBox(other, 'C-001').fill('Twice');
  await expect(page.locator('.bar')).toContainText('Changed since export');
  await answerBox(other, 'C-001').fill('Once');
  await downloadFrom(other);
  await expect(page.locator('.bar')).not.toContainText('Changed since export');
  expect(downloads).toHaveLength(1);
});

test('in a frame, which may block downloads, the page offers the text and claims no download', async ({
  page,
  pageErrors,
}) => {
  const inner = renderPage(placeReport(caseRecord('plan')));
  const outer = join(dirname(fileURLToPath(inner)), 'outer.html');
  writeFileSync(outer, `<iframe sandbox="allow-scripts" width="1200" height="680" src="${inner}"></iframe>`);
  await page.goto(pathToFileURL(outer).href);
  const frame = page.frameLocator('iframe');
  await answerBox(frame, 'C-001').fill('Once');
  await exportButton(frame).click();
  await expect(card(frame, 'export-outcome')).toContainText(/may block downloads.*> Once/s);
  await expect(card(frame, 'export-outcome')).not.toContainText('Downloaded');
  expect(pageErrors.splice(0).filter((error) => !/Download is disallowed/.test(error))).toEqual([]);
});

/** As a browser's Translate does it: each text node makes way for font elements with other words. */
function translate(page) {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (!node.data.trim() || node.parentElement.closest('font, textarea, select, script, style')) continue;
      const outer = document.createElement('font');
      outer.appendChild(document.createElement('font')).textContent = `${node.data}\u2060`;
      node.replaceWith(outer);
    }
  });
}

test('the page goes on working under the browser’s Translate', async ({ page, open }) => {
  await open('rendered', example('implementation-planning-001'));
  const named = (scope, name) => scope.getByRole('button', { name });
  for (const act of [
    () => radio(card(page, 'C-006'), 'Add a stage').check(),
    () => radio(card(page, 'C-008'), 'Polling alone').check(),
    () => named(card(page, 'C-006'), 'Clear choice').click(),
    () => box(card(page, 'C-010'), 'Rationale').fill('Because.'),
    () => radio(decision(page), 'Reject').check(),
    () => exportButton(page).click(),
    () => expect(page.getByRole('alert')).toContainText(/C-010: Enter an answer.*Give a reason/),
    () => answerBox(page, 'C-010').fill('None'),
    () => named(page.locator('.bar'), 'Decide').click(),
    () => radio(panelOf(page), 'Approve').check(),
    () => expect(panelOf(page)).toContainText(/stays blocked by.*C-006.*C-007/),
    () => page.keyboard.press('Escape'),
    () => expect(card(page, 'export')).toContainText('To be sent: Approve · 2 answers'),
  ]) {
    await translate(page);
    await act();
  }
  await expect(card(page, 'C-007')).toContainText('Keep the spinner');
  expect(await exportedBlocks(page)).toContain('  > Polling alone; accept the slower confirmation\n');

  // React cannot update a text that Translate has replaced, unless that text is all of its element.
  await page.reload();
  await exportButton(page).click();
  const mixed = await page.$$eval('[data-island] *:not(.slot, .slot *)', (elements) =>
    elements
      .filter(
        ({ childNodes }) =>
          childNodes.length > 1 && [...childNodes].some((node) => node.nodeType === 3 && node.data.trim()),
      )
      .map((element) => element.outerHTML),
  );
  expect(mixed).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('Confirmed is in sight of its direction, and every control is 44 px', async ({ page, open }) => {
    await open('rendered', example('implementation-option-selection-001'));
    await decision(page).getByRole('radio').first().check();
    const confirmed = decision(page).getByRole('checkbox', { name: 'Confirmed' });
    await expect(confirmed).toBeInViewport();
    await confirmed.check();
    await button(page, 'Decide').click();
    expect(blocksIn((await downloadFrom(page, button(panelOf(page), 'Download'))).text)).toContain('IO-001');

    const small = await page.$$eval(
      '[data-island] :is(button, textarea, select, label:has(input)):not(.slot *)',
      (controls) =>
        controls
          .filter(
            (control) =>
              control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44,
          )
          .map((control) => control.outerHTML),
    );
    expect(small).toEqual([]);
  });
});

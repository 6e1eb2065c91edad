import { CASES } from '../test/support/reports.js';
import { answerBox, downloadFrom, expect, placeReport, test, WAYS } from './support/viewer.js';

const PLAN = `${CASES}/plan.data.json`;

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(locator) {
  for (let presses = 0; presses < 30; presses++) {
    await locator.page().keyboard.press('Tab');
    if (await locator.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error(`Tab does not reach ${locator}`);
}

for (const way of WAYS) {
  test(`${way}: the whole job is done by keyboard`, async ({ page, open }) => {
    await open(way, placeReport(PLAN));
    await press(page, 'j');
    await expect(page.locator('#C-001')).toBeFocused();
    await press(page, '2', 'j');
    await expect(page.locator('#C-002')).toBeFocused();
    await press(page, '2', 'j', 'a');
    await page.keyboard.type('jk 1 e n u ?');
    await expect(answerBox(page, 'C-003')).toHaveValue('jk 1 e n u ?');
    await press(page, 'Escape', 'j');
    await expect(page.locator('#C-006')).toBeFocused();
    await press(page, 'j');
    await expect(page.locator('#decision'), 'a question that is left alone is passed').toBeFocused();
    await press(page, 'k');
    await expect(page.locator('#C-006')).toBeFocused();

    await press(page, 'v');
    const panel = page.getByRole('dialog', { name: 'Decide on the plan' });
    await tabTo(panel.getByRole('radio', { name: 'Approve' }));
    await press(page, 'ArrowDown', 'Control+Enter');
    await expect(page.locator('#export-outcome')).toBeFocused();
    await press(page, 'Tab', 'Enter');
    await expect(panel.getByRole('textbox', { name: 'Reason' })).toBeFocused();
    await page.keyboard.type('Too broad.');

    const { text } = await downloadFrom(page, { click: () => press(page, 'Control+Enter') });
    await press(page, 'Escape');
    await expect(page.locator('#C-006')).toBeFocused();
    for (const words of ['(b) It recurs.', 'One hour', 'jk 1 e n u ?', 'revision-requested', 'Too broad.'])
      expect(text).toContain(words);
  });
}

test('shortcuts have a help dialog and a lasting switch, and leave other keys alone', async ({
  page,
  open,
}) => {
  await open('rendered', placeReport(PLAN));
  const sendKey = (init) => page.locator('body').dispatchEvent('keydown', init);
  const focusedCard = page.locator('.question:focus');

  await sendKey({ key: 'j', isComposing: true });
  await sendKey({ key: 'Process', code: 'KeyJ', keyCode: 229 });
  await sendKey({ key: 'j', ctrlKey: true });
  await sendKey({ key: 'j', metaKey: true });
  await press(page, '1', 'e', 'Enter');
  await expect(page.locator('#export-outcome')).toBeEmpty();
  await expect(focusedCard).toHaveCount(0);
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);

  await sendKey({ key: 'ㅓ', code: 'KeyJ' });
  await expect(focusedCard).toHaveId('C-001');

  await press(page, '?');
  const help = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
  await expect(help).toContainText('Next open question');
  await press(page, 'j', 'Space');
  await expect(help.getByRole('checkbox')).not.toBeChecked();
  await press(page, 'Escape', 'j');
  await expect(focusedCard).toHaveId('C-001');

  await page.reload();
  await press(page, 'j', '?');
  await expect(focusedCard).toHaveCount(0);
  await page.getByRole('button', { name: 'More' }).press('Enter');
  await tabTo(page.getByRole('button', { name: 'Keyboard shortcuts' }));
  await press(page, 'Enter', 'Space', 'Escape');
  await expect(page.getByRole('button', { name: 'More' })).toBeFocused();
  await press(page, 'j');
  await expect(focusedCard).toHaveId('C-001');
});

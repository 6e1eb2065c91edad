import { caseRecord } from '../test/support/reports.js';
import {
  answerBlock,
  blocksIn,
  dropFiles,
  respondTo,
  box,
  button,
  card,
  exportedBlocks,
  heldIn,
  NO_BLOCKS,
  radio,
} from './support/answering.js';
import { answerBox, downloadFrom, expect, exportButton, placeReport, test } from './support/viewer.js';

test('nothing is preselected, and every choice can be cleared again', async ({ page, open }) => {
  await open('rendered', placeReport(caseRecord('plan')));
  const [picks, options] = [card(page, 'C-001'), card(page, 'C-002')];
  await expect(options).toContainText(/recommended/i);
  await expect(options).toContainText('Keeps the retry path as it is.');
  await expect(page.locator('main :checked:not(option)')).toHaveCount(0);
  await expect(button(page, '0 of 4 answered · 2 block approval')).toBeVisible();

  await test.step('reading an option decides nothing', async () => {
    await options.getByText('Keeps the retry path as it is.').first().click();
    expect(await exportedBlocks(page)).toBe(NO_BLOCKS);
  });

  await test.step('an option brings its own disposition', async () => {
    await radio(options, 'One hour').check();
    await expect(options.locator('.question-badge')).toHaveText('Answered');
    await expect(options.getByRole('combobox')).toHaveValue('accept-risk');
    await expect(options.getByRole('combobox')).toBeDisabled();
    await expect(button(page, '1 of 4 answered · 1 blocks approval')).toBeVisible();
    await button(options, 'Clear choice').click();
    await expect(radio(options, '24 hours')).toBeFocused();
    await expect(options.getByRole('combobox')).toHaveValue('answer');
  });

  await test.step('a quick pick replaces another, and never the person’s words', async () => {
    await answerBox(page, 'C-001').fill('Mostly on Mondays.');
    await button(picks, '(a) One-off. No recurrence.').click();
    await button(picks, '(b) It recurs.').click();
    await expect(answerBox(page, 'C-001')).toHaveValue('(b) It recurs.\nMostly on Mondays.');
    await expect(picks.getByRole('button', { pressed: true })).toHaveText('(b) It recurs.');
    await button(picks, '(b) It recurs.').click();
    await expect(answerBox(page, 'C-001')).toHaveValue('Mostly on Mondays.');
    await answerBox(page, 'C-001').clear();
  });

  await test.step('typing goes on from a quick pick, and an edited one is set aside by the next', async () => {
    await button(picks, '(b) It recurs.').click();
    await page.keyboard.press('Backspace');
    await page.keyboard.type(' at night');
    await expect(answerBox(page, 'C-001')).toHaveValue('(b) It recurs at night');
    await button(picks, '(a) One-off. No recurrence.').click();
    expect(await exportedBlocks(page)).toBe(answerBlock('C-001', '(a) One-off. No recurrence.'));
    await expect(heldIn(picks)).toContainText('(b) It recurs at night');
    await answerBox(page, 'C-001').clear();
  });
  expect(await exportedBlocks(page)).toBe(NO_BLOCKS);
});

test('typing never changes a pick, and the words beside it are its rationale', async ({ page, open }) => {
  await open('spa', placeReport(caseRecord('plan')));
  const question = card(page, 'C-002');
  const picked = '## C-002\n- Kind: decision\n- Disposition: select\n- Value:\n  > 24 hours\n';

  await answerBox(page, 'C-002').fill('maybe wait');
  await radio(question, '24 hours').check();
  await answerBox(page, 'C-002').press('End');
  await answerBox(page, 'C-002').press('Backspace');
  await box(question, 'Rationale').fill('Cheap.');
  await expect(radio(question, '24 hours')).toBeChecked();
  await expect(question).toContainText('These words go with your pick');
  expect(await exportedBlocks(page)).toBe(`${picked}- Rationale: maybe wai Cheap.\n`);

  await button(question, 'Clear choice').click();
  expect(await exportedBlocks(page)).toBe(`${answerBlock('C-002', 'maybe wai')}- Rationale: Cheap.\n`);

  await answerBox(page, 'C-002').fill('שלום');
  await expect(answerBox(page, 'C-002')).toHaveCSS('direction', 'rtl');
});

test('several picks are exported one a line, as the command writes them, and load back as picks', async ({
  page,
  open,
}) => {
  const record = caseRecord('plan');
  record.clarificationItems[1].multiple = true;
  const path = placeReport(record);
  await open('rendered', path);
  const picks = card(page, 'C-002').getByRole('checkbox');
  await picks.nth(1).check();
  await picks.nth(0).check();
  const exported = await downloadFrom(page);
  expect(blocksIn(exported.text)).toBe(
    '## C-002\n- Kind: decision\n- Disposition: accept-risk\n- Value:\n  > 24 hours\n  > One hour; late retries may charge twice\n',
  );
  expect(blocksIn(respondTo(path, { answers: [{ id: 'C-002', option: [2, 1] }] }))).toBe(
    blocksIn(exported.text),
  );

  await picks.nth(1).uncheck();
  expect(await exportedBlocks(page)).toContain('- Disposition: select\n- Value:\n  > 24 hours\n');
  await button(card(page, 'C-002'), 'Clear choice').click();
  await dropFiles(page, [exported]);
  await expect(card(page, 'C-002').getByRole('checkbox', { checked: true })).toHaveCount(2);
});

test('all six dispositions are offered, but for those that a question bars', async ({ page, open }) => {
  const record = caseRecord('plan');
  record.clarificationItems[5].options[1].disposition = 'accept-risk';
  await open('rendered', placeReport(record));
  const offered = (id) =>
    card(page, id)
      .locator('option')
      .evaluateAll((all) => all.map(({ value }) => value));
  expect(await offered('C-003')).toEqual([
    'answer',
    'select',
    'accept-risk',
    'request-revision',
    'reject',
    'reframe',
  ]);
  expect(await offered('C-006')).toEqual(['answer', 'request-revision', 'reject', 'reframe']);
  await expect(radio(card(page, 'C-006'), 'Drop the plan')).toBeDisabled();
  await expect(card(page, 'C-006')).toContainText('bars this option');

  await answerBox(page, 'C-003').fill('Ten');
  for (const disposition of ['select', 'accept-risk', 'request-revision', 'reject', 'reframe']) {
    await card(page, 'C-003').getByRole('combobox').selectOption(disposition);
    await expect(page.locator('.progress')).toContainText(`${disposition === 'reframe' ? 0 : 1} of 4`);
    expect(await exportedBlocks(page)).toBe(
      `## C-003\n- Kind: data-point\n- Disposition: ${disposition}\n- Value:\n  > Ten\n`,
    );
  }
  await expect(card(page, 'C-003')).toContainText('To be asked again');
});

test('closed rows take no answer, and an earlier answer is shown but not exported again', async ({
  page,
  open,
}) => {
  const record = caseRecord('plan');
  record.clarificationItems[1].status = 'obsolete';
  await open('rendered', placeReport(record));
  for (const id of ['C-002', 'C-004']) {
    await expect(answerBox(page, id)).toBeDisabled();
    await expect(card(page, id).locator('[data-island] :is(input, textarea, select):enabled')).toHaveCount(0);
  }
  await expect(card(page, 'C-004')).toContainText('logs/gateway.log');
  await expect(card(page, 'C-005')).toContainText('Not yet known.');
  expect((await card(page, 'C-005').boundingBox()).height).toBeLessThan(45);
  await expect(answerBox(page, 'C-005')).toHaveValue('');
  expect(await exportedBlocks(page)).toBe(NO_BLOCKS);

  await answerBox(page, 'C-005').fill('Yes');
  await expect(card(page, 'statement-C-005')).toBeVisible();
  expect(await exportedBlocks(page)).toBe(answerBlock('C-005', 'Yes', 'Legal-Review'));
});

test('a refusal takes the focus, and each entry leads to its field', async ({ page, open }) => {
  await open('rendered', placeReport(caseRecord('plan')));
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await box(card(page, 'C-001'), 'Rationale').fill('Because.');
  await card(page, 'C-003').getByRole('combobox').selectOption('reject');
  await expect(page.locator('[aria-invalid]')).toHaveCount(0);

  await exportButton(page).click();
  await expect(card(page, 'export-outcome')).toBeFocused();
  const entries = page.getByRole('alert').getByRole('link');
  await expect(entries).toHaveText([/^C-001: Enter an answer/, /^C-003: Enter an answer/]);
  await expect(button(page, 'Export answers only')).toHaveCount(0);

  for (const id of ['C-001', 'C-003']) {
    await entries.first().click();
    await expect(answerBox(page, id)).toBeFocused();
    await expect(answerBox(page, id)).toBeInViewport();
    await expect(answerBox(page, id)).toHaveAccessibleDescription(/Enter an answer/);
    await page.keyboard.type('No');
  }
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(downloads).toEqual([]);
  expect(await exportedBlocks(page)).toContain('- Disposition: reject\n- Value:\n  > No\n');
});

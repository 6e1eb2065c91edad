import { caseRecord } from '../test/support/reports.js';
import { answerBlock, box, button, card, exportedBlocks, NO_BLOCKS, radio } from './support/answering.js';
import { answerBox, expect, exportButton, placeReport, test } from './support/viewer.js';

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
  expect(await exportedBlocks(page)).toBe(NO_BLOCKS);
});

test('switching between an option and own words keeps the text', async ({ page, open }) => {
  await open('spa', placeReport(caseRecord('plan')));
  const question = card(page, 'C-002');
  const picked = '## C-002\n- Kind: decision\n- Disposition: select\n- Value:\n  > 24 hours\n';

  await radio(question, '24 hours').check();
  await answerBox(page, 'C-002').pressSequentially('A week');
  await expect(radio(question, '24 hours')).not.toBeChecked();
  expect(await exportedBlocks(page)).toBe(answerBlock('C-002', 'A week'));

  await radio(question, '24 hours').check();
  await expect(answerBox(page, 'C-002')).toHaveValue('A week');
  await expect(question).toContainText('these words are left out of the export');
  expect(await exportedBlocks(page)).toBe(picked);
  await expect(card(page, 'export')).toContainText(
    'Typed words are left out, since an option is picked: C-002',
  );

  await box(question, 'Rationale').fill('Cheap.');
  await button(question, 'Move them to the rationale').click();
  await expect(box(question, 'Rationale')).toBeFocused();
  await expect(answerBox(page, 'C-002')).toHaveValue('');
  expect(await exportedBlocks(page)).toBe(`${picked}- Rationale: Cheap. A week\n`);
  await expect(card(page, 'export')).not.toContainText('left out');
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
  await expect(card(page, 'C-003')).toContainText('The next run will ask again');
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
  await expect(answerBox(page, 'C-005')).toHaveValue('');
  expect(await exportedBlocks(page)).toBe(NO_BLOCKS);

  await answerBox(page, 'C-005').fill('Yes');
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

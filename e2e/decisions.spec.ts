import { caseRecord } from '../test/support/reports.js';
import {
  answerBlock,
  blocksIn,
  box,
  button,
  card,
  decision,
  exportedBlocks,
  NO_BLOCKS,
  radio,
} from './support/answering.js';
import { answerBox, downloadFrom, expect, exportButton, placeReport, test } from './support/viewer.js';

const refusals = (page) => page.getByRole('alert').getByRole('link');

test('the gate follows the answers, and an approval does not open it', async ({ page, open }) => {
  await open('rendered', placeReport(caseRecord('plan')));
  const gate = decision(page).getByRole('status');
  await expect(gate).toHaveText('Approval is blocked by C-002, C-006');
  await radio(card(page, 'C-002'), '24 hours').check();
  await radio(card(page, 'C-006'), 'Rework stage 2').check();
  await expect(card(page, 'C-006')).toContainText(/Sends it back.*Blocks approval/);
  await radio(decision(page), 'Approve').check();
  await expect(gate).toContainText('Your approval will be exported, but the plan stays blocked by C-006');
  expect(await exportedBlocks(page)).toMatch(/## PLAN DECISION\n- Status: approved\n$/);
  await expect(card(page, 'export')).toContainText('The plan stays blocked');
  await expect(card(page, 'export')).toContainText('Not answered: C-001, C-003');

  await answerBox(page, 'C-006').fill('Wrap it in a transaction.');
  await expect(gate).toContainText('stays blocked by C-006');
  await button(card(page, 'C-006'), 'Clear choice').click();
  await gate.scrollIntoViewIfNeeded();
  await expect(gate).toHaveText('Nothing blocks approval.');

  await answerBox(page, 'C-003').fill('Drop it.');
  await card(page, 'C-003').getByRole('combobox').selectOption('reject');
  await expect(gate).toHaveText(/although you send it back with your answer to C-003$/);
});

test('a decision that is begun is never dropped in silence', async ({ page, open }) => {
  await open('spa', placeReport(caseRecord('legacy-plan')));
  await answerBox(page, 'C-001').fill('Once');
  await radio(decision(page), 'Reject').check();
  await exportButton(page).click();
  await expect(card(page, 'needs-you')).not.toContainText('Decided');
  await expect(button(page, 'Export answers only')).toBeVisible();
  await refusals(page).filter({ hasText: 'Give a reason' }).click();
  await page.keyboard.type('Too risky.');
  await expect(box(decision(page), 'Reason')).toHaveValue('Too risky.');

  await button(decision(page), 'Clear verdict').click();
  await exportButton(page).click();
  await refusals(page).filter({ hasText: 'Choose a verdict' }).click();
  await expect(radio(decision(page), 'Approve')).toBeFocused();
  await expect(radio(decision(page), 'Approve')).not.toBeChecked();

  expect(await exportedBlocks(page, button(page, 'Export answers only'))).toBe(answerBlock('C-001', 'Once'));
  await expect(card(page, 'export')).toContainText('Not exported, and still in your draft: Decision');
  await expect(box(decision(page), 'Reason')).toHaveValue('Too risky.');

  await radio(decision(page), 'Reject').check();
  await radio(decision(page), 'Unique index').check();
  await expect(card(page, 'export')).toContainText('The candidate that you picked is left out');
  await radio(decision(page), 'Approve').check();
  expect(await exportedBlocks(page)).not.toContain('Implementation-Option');
});

test('affected ids are found by id or text, and can be taken out again', async ({ page, open }) => {
  const record = {
    ...caseRecord('analysis'),
    clarificationItems: caseRecord('legacy-plan').clarificationItems,
  };
  await open('rendered', placeReport(record));
  const search = decision(page).getByRole('searchbox');
  const found = decision(page).getByRole('checkbox');
  await radio(decision(page), 'Accept').check();
  expect(await exportedBlocks(page)).toBe(
    '## ANALYSIS REVIEW\n- Status: accepted\n- Affected-IDs:\n- Reason:\n- Additional-Evidence:\n- Requested-Scope-Change:\n',
  );

  await radio(decision(page), 'Reject').check();
  await box(decision(page), 'Reason').fill('No proof.');
  await exportButton(page).click();
  await refusals(page).filter({ hasText: 'Pick at least one affected id' }).click();
  await expect(search).toBeFocused();
  await expect(found).toHaveCount(2);
  await search.fill('C-001');
  await expect(decision(page)).toContainText('No row matches.');
  await search.fill('EA-001, ea-002');
  await expect(found).toHaveCount(2);
  for (const words of ['ea-002', 'KEY retry']) {
    await search.fill(words);
    await expect(found).toHaveCount(1);
    await decision(page).getByRole('checkbox', { checked: false }).click();
  }
  expect(await exportedBlocks(page)).toContain('- Affected-IDs: EA-002, EA-001\n');

  await button(decision(page), 'Remove EA-002').click();
  await expect(search).toBeFocused();
  expect(await exportedBlocks(page)).toContain('- Affected-IDs: EA-001\n');
});

test('the search of rows keeps the cells of a table apart', async ({ page, open }) => {
  const summary = [{ id: 'S-001', text: '| Queue | Depth |\n|---|---|\n| mail | 40 |' }];
  await open('rendered', placeReport({ ...caseRecord('analysis'), summary }));
  await decision(page).getByRole('searchbox').fill('depth');
  const found = decision(page).getByRole('checkbox');
  // The list follows the typing a moment later, and a check of one element fails at once on several.
  await expect(found).toHaveCount(1);
  await expect(found).toHaveAccessibleName('S-001 Queue Depth mail 40');
});

test('an analysis without ids can be sent back', async ({ page, open }) => {
  const record = caseRecord('analysis');
  for (const cause of record.errorAnalysis.causeCandidates) delete cause.id;
  await open('rendered', placeReport(record));
  await radio(decision(page), 'Request revision').check();
  await box(decision(page), 'Reason').fill('Thin.');
  expect(await exportedBlocks(page)).toContain(
    '- Status: revision-requested\n- Affected-IDs:\n- Reason:\n  > Thin.',
  );
});

test('a direction is exported only while it is confirmed', async ({ page, open }) => {
  await open('rendered', placeReport(caseRecord('directions')));
  const confirmed = decision(page).getByRole('checkbox', { name: 'Confirmed' });
  await expect(confirmed).toBeDisabled();
  const [first, second] = await Promise.all(['IO-001', 'IO-002'].map((id) => card(page, id).boundingBox()));
  expect(second.y).toBe(first.y);

  await radio(decision(page), 'Shared queue').check();
  await confirmed.check();
  for (const name of ['Adapter boundary', 'Shared queue']) {
    await radio(decision(page), name).check();
    await expect(confirmed).not.toBeChecked();
  }
  await exportButton(page).click();
  await refusals(page).filter({ hasText: 'Confirm the direction' }).click();
  await page.keyboard.press('Space');
  expect(await exportedBlocks(page)).toContain(
    '- Option-ID: IO-001\n- Option-Name: Shared queue\n- Confirmed: true\n',
  );

  await button(decision(page), 'Clear choice').click();
  await box(decision(page), 'Selection note').fill('None of these.');
  await exportButton(page).click();
  await expect(refusals(page)).toHaveText(/Pick and confirm a direction/);
  await expect(button(page, 'Export answers only'), 'there are no answers').toHaveCount(0);
});

test('a preselected direction is read-only', async ({ page, open }) => {
  await open('spa', placeReport(caseRecord('preselected')));
  await expect(decision(page)).toContainText('Adapter boundary');
  await expect(decision(page).locator('input, textarea')).toHaveCount(0);
  expect(await exportedBlocks(page)).toBe(NO_BLOCKS);
});

test('the review is live, says where the file belongs, and copies the exact text', async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open('spa', placeReport(caseRecord('plan')));
  const name = 'user-response-implementation-planning-003.md';
  const review = page.getByRole('region', { name: 'Sidecar text' });
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await answerBox(page, 'C-001').fill('Once');
  await expect(card(page, 'export')).toContainText('No verdict is given.');
  await button(page, 'Exact text').click();
  await expect.poll(async () => blocksIn(await review.textContent())).toBe(answerBlock('C-001', 'Once'));
  await expect(card(page, 'export')).toContainText(`runs/implementation-planning/user-responses/${name}`);

  await button(card(page, 'export'), 'Copy').click();
  await expect(card(page, 'export-outcome')).toContainText('Copied.');
  expect(await clipboard()).toBe(await review.textContent());

  await answerBox(page, 'C-001').fill('Twice');
  await expect(card(page, 'export')).toContainText('You have made changes since the last export.');
  const downloaded = await downloadFrom(page);
  expect(downloaded.name).toBe(name);
  await button(card(page, 'export'), 'Copy').click();
  await expect.poll(clipboard).toBe(downloaded.text);
});

import { writeFileSync } from 'node:fs';
import { parseSidecar } from '../src/core/sidecar/parse.js';
import { caseRecord, examplePath } from '../test/support/reports.js';
import { PHONE, select } from './support/reading.js';
import { downloadFrom, expect, exportButton, placeReport, test, WAYS } from './support/viewer.js';

const analysis = () => ({
  ...caseRecord('analysis'),
  verdictCard: { finalConclusion: 'The **retry** is at fault, see EA-002.', nextStep: 'Plan the fix.' },
  agentActivity: [{ id: 'A-001', summary: 'Read the logs.' }],
});

const field = (page, path) => page.locator(`[data-field="${path}"]`);
const editor = (page) => page.getByRole('dialog', { name: /^Note on/ });
const listed = (page) => page.locator('#notes ol > li');
const marks = (page) => page.locator('main mark');

async function write(page, text) {
  await expect(editor(page).getByRole('textbox')).toBeFocused();
  await page.keyboard.insertText(text);
  await editor(page).getByRole('button', { name: 'Done' }).click();
}

async function noteOn(page, text, ...selection) {
  await select(...selection);
  await page.getByRole('button', { name: 'Add note' }).click();
  await write(page, text);
}

async function exported(page) {
  return parseSidecar((await downloadFrom(page)).text).sidecar;
}

for (const way of WAYS) {
  test(`${way}: notes are marked, listed, kept and exported as the reason, with their rows`, async ({
    page,
    open,
  }) => {
    const path = placeReport(analysis());
    await page.clock.setFixedTime('2026-05-17T10:00:00Z');
    await open(way, path);
    await noteOn(page, 'Which key?', page.locator('#EA-001'), 'skips the key');
    await noteOn(
      page,
      'Too soon.\n## PLAN DECISION',
      field(page, 'verdictCard.finalConclusion'),
      'retry',
      field(page, 'verdictCard.nextStep'),
      'Plan',
    );
    await page.locator('#EA-002').hover();
    await page.getByRole('button', { name: 'Note on EA-002' }).click();
    await write(page, '<b>Which</b> job?');

    await open(way, path);
    await expect(listed(page).locator('.note-text')).toHaveText([
      'Which key?',
      'Too soon.\n## PLAN DECISION',
      '<b>Which</b> job?',
    ]);
    await expect(marks(page)).toHaveText([
      'retry',
      ' is at fault, see ',
      'EA-002',
      '.',
      'Plan',
      'skips the key',
    ]);
    await expect(page.locator('#EA-002')).not.toHaveCSS('box-shadow', 'none');
    await expect(field(page, 'verdictCard.finalConclusion')).toHaveText('The retry is at fault, see EA-002.');

    await exportButton(page).click();
    await expect(page.locator('.refusal')).toBeVisible();
    await page.getByRole('radio', { name: 'Request revision' }).check();
    expect((await exported(page)).analysisReview).toMatchObject({
      affectedIds: ['EA-001', 'EA-002'],
      reason: [
        'Note on EA-001, "skips the key":\nWhich key?',
        'Note on verdictCard.finalConclusion, "retry is at fault, see EA-002. Plan":\nToo soon.\n## PLAN DECISION',
        'Note on EA-002, "Two workers share a job.":\n<b>Which</b> job?',
      ].join('\n\n'),
    });
  });
}

test('a note is edited, deleted and brought back, and an empty one leaves nothing', async ({
  page,
  open,
}) => {
  await open('rendered', placeReport(analysis()));
  const words = await field(page, 'errorAnalysis.causeCandidates[0].statement').boundingBox();
  await page.mouse.dblclick(words.x + 25, words.y + 10);
  await page.getByRole('button', { name: 'Add note' }).click();
  await expect(marks(page)).toHaveText(['retry']);
  await page.reload();
  await expect(marks(page)).toHaveCount(0);

  await noteOn(page, 'Which', page.locator('#EA-001'), 'the key');
  await expect(listed(page)).toHaveCount(1);
  await marks(page).click();
  await write(page, ' key');
  await listed(page).getByRole('button', { name: 'Edit' }).click();
  await write(page, '?');
  await listed(page).getByRole('button', { name: 'Show in the text' }).click();
  await expect(marks(page)).toBeFocused();

  await listed(page).getByRole('button', { name: 'Delete' }).click();
  await expect(marks(page)).toHaveCount(0);
  await expect(page.locator('#notes :focus')).toHaveCount(1);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(listed(page).locator('.note-text')).toHaveText('Which key?');
  await expect(marks(page)).toHaveText(['the key']);
});

test('notes are left by keyboard, and a row that is not eligible is not named as affected', async ({
  page,
  open,
}) => {
  await open('rendered', placeReport(analysis()));
  const { keyboard } = page;
  await page.locator('#verdict a.ref').press('Enter');
  await keyboard.press('n');
  await keyboard.type('Just one.');
  await keyboard.press('Escape');
  await expect(page.locator('#EA-002')).toBeFocused();

  await page.locator('#contents a').first().press('Enter');
  await keyboard.press('n');
  await expect(page.locator('#notes').getByRole('searchbox')).toBeVisible();
  await keyboard.press('Tab');
  await keyboard.type('logs');
  await expect(page.locator('#notes .row-search li')).toHaveCount(1);
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await keyboard.type('All of them?');
  await keyboard.press('Control+Enter');
  await expect(editor(page)).toHaveCount(0);

  await listed(page).first().getByRole('button', { name: 'Delete' }).press('Enter');
  await keyboard.press('u');
  await page.getByRole('radio', { name: 'Request revision' }).check();
  await page.getByRole('textbox', { name: 'Reason' }).fill('See below.');
  expect((await exported(page)).analysisReview).toMatchObject({
    affectedIds: ['EA-002'],
    reason:
      'See below.\n\nNote on EA-002, "Two workers share a job.":\nJust one.\n\nNote on A-001, "Read the logs.":\nAll of them?',
  });
});

test('after a regeneration a note is held, and once confirmed it marks its own words', async ({
  page,
  open,
}) => {
  const record = analysis();
  const path = placeReport(record);
  await open('rendered', path);
  await noteOn(page, 'Which key?', page.locator('#EA-001'), 'the key');
  await noteOn(page, 'Too soon.', field(page, 'verdictCard.nextStep'), 'the fix');

  record.errorAnalysis.causeCandidates.reverse()[1].statement = 'After a timeout, a retry skips the key.';
  record.verdictCard.nextStep = 'Gather more evidence.';
  writeFileSync(path, JSON.stringify(record));
  await open('rendered', path);
  await page.getByRole('radio', { name: 'Accept' }).check();
  for (const words of ['Which key?', 'Too soon.'])
    await expect(page.locator('#notes .held').getByText(words)).toBeVisible();
  await expect(marks(page)).toHaveCount(0);
  expect((await downloadFrom(page)).text).not.toContain('Note on');

  for (const count of [1, 2]) {
    await page.getByRole('button', { name: 'Confirm and use it' }).first().click();
    await expect(listed(page)).toHaveCount(count);
  }
  await expect(marks(page)).toHaveText(['the key']);
  expect((await exported(page)).analysisReview.reason).toContain('Note on EA-001, "the key":\nWhich key?');
});

test('a note is reason enough to send a plan back, and a report without a decision takes none', async ({
  page,
  open,
}) => {
  await open('spa', examplePath('implementation-planning-007'));
  await page.locator('#S-001').hover();
  await page.getByRole('button', { name: 'Note on S-001' }).click();
  await write(page, 'No.');
  await page.locator('#decision').getByRole('radio', { name: 'Reject' }).check();
  expect((await exported(page)).planDecision.reason).toMatch(/^Note on S-001, ".+":\nNo\.$/);

  await open('spa', examplePath('release-handoff-001'));
  await page.locator('#S-001').click();
  await page.keyboard.press('n');
  await expect(page.locator('#notes, .note-button, .note-editor')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap on a direction offers a note, which goes into Selection-Note', async ({ page, open }) => {
    await open('rendered', placeReport(caseRecord('directions')));
    await page.locator('#IO-001 .badges').tap();
    await page.getByRole('button', { name: 'Note on IO-001' }).tap();
    await expect(editor(page)).toBeInViewport({ ratio: 1 });
    await write(page, 'Too slow.');
    await select(page.locator('#IO-002'), 'boundary');
    await page.getByRole('button', { name: 'Add note' }).tap();
    await write(page, 'Keep it thin.');
    await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);

    await marks(page).tap();
    await expect(editor(page)).toHaveCount(0);
    await page.getByRole('checkbox', { name: 'Confirmed' }).tap();
    expect((await exported(page)).directionSelection).toMatchObject({
      optionId: 'IO-002',
      selectionNote:
        'Note on IO-001, "Shared queue":\nToo slow.\n\nNote on IO-002, "boundary":\nKeep it thin.',
    });
  });
});

import { writeFileSync } from 'node:fs';
import { readNotes } from '../src/core/notes/format.js';
import { parseSidecar } from '../src/core/sidecar/parse.js';
import { caseRecord, examplePath } from '../test/support/reports.js';
import { dropFiles } from './support/answering.js';
import { editor, listed, marks, noteOn, write } from './support/noting.js';
import { PHONE, select } from './support/reading.js';
import { downloadFrom, expect, exportButton, placeReport, test, WAYS } from './support/viewer.js';

const analysis = () => ({
  ...caseRecord('analysis'),
  verdictCard: { finalConclusion: 'The **retry** is at fault, see EA-002.', nextStep: 'Plan the fix.' },
  agentActivity: [{ id: 'A-001', summary: 'Read the logs.' }],
});

const field = (page, path) => page.locator(`[data-field="${path}"]`);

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
        'Note 1 (comment) on EA-001 at errorAnalysis.causeCandidates[0].statement:\n> skips the key\n\nWhich key?',
        'Note 2 (comment) at verdictCard.finalConclusion:\n> retry is at fault, see EA-002.\n> Plan\n\nToo soon.\n## PLAN DECISION',
        'Note 3 (comment) on EA-002:\n> Two workers share a job.\n\n<b>Which</b> job?',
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

  await marks(page).click();
  const box = editor(page).getByRole('textbox');
  await box.dispatchEvent('keydown', { key: 'Escape', keyCode: 229, bubbles: true });
  for (let left = 'Which key?'.length; left > 0; left--) await box.press('Backspace');
  await box.press('Escape');
  await expect(listed(page)).toHaveCount(0);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(listed(page).locator('.note-text')).toHaveText('Which key?');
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
      'See below.\n\nNote 1 (comment) on EA-002:\n> Two workers share a job.\n\nJust one.\n\nNote 2 (comment) on A-001:\n> Read the logs.\n\nAll of them?',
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
  expect((await downloadFrom(page)).text).not.toContain('Note 1');

  await expect(page.locator('#notes .held').last()).toContainText('Its passage is gone');
  await page.getByRole('button', { name: 'Confirm and use it' }).click();
  await page.getByRole('button', { name: 'Use it without a place' }).click();
  await expect(marks(page)).toHaveText(['the key']);
  expect((await exported(page)).analysisReview.reason).toBe(
    'Note 1 (comment) on EA-001 at errorAnalysis.causeCandidates[1].statement:\n> the key\n\nWhich key?\n\n' +
      'Note 2 (comment):\n> the fix\n\nToo soon.',
  );
});

test('a note names every row that it touches, keeps cells apart, and edits the source of a field', async ({
  page,
  open,
}) => {
  const record = analysis();
  record.errorAnalysis.causeCandidates[1].statement =
    'Two jobs:\n\n| Job | Runs |\n|---|---|\n| Mail | twice |';
  const path = placeReport(record);
  await open('rendered', path);
  await noteOn(page, 'Both?', page.locator('#EA-001'), 'the key', page.locator('#EA-002'), 'Two');
  await page.locator('#EA-002').hover();
  await page.getByRole('button', { name: 'Note on EA-002' }).click();
  await write(page, 'Which?');
  await select(field(page, 'verdictCard.finalConclusion'), 'retry', undefined, ' is at fault');
  await page.keyboard.press('x');
  await page.getByRole('radio', { name: 'Request revision' }).check();
  const { name, text } = await downloadFrom(page);
  const { affectedIds, reason } = parseSidecar(text).sidecar.analysisReview;
  expect(affectedIds).toEqual(['EA-001', 'EA-002']);
  expect(readNotes(reason).notes).toMatchObject([
    { rows: ['EA-001', 'EA-002'], fieldPath: 'errorAnalysis.causeCandidates[0].statement' },
    { rows: ['EA-002'], quote: 'Two jobs:\nJob | Runs\nMail | twice' },
    { kind: 'remove', fieldPath: 'verdictCard.finalConclusion', quote: '**retry** is at fault' },
  ]);

  // Another browser has only the sidecar.
  const other = await (await page.context().browser().newContext()).newPage();
  await open('rendered', path, { page: other });
  await dropFiles(other, [{ name, text }]);
  await expect(listed(other)).toHaveCount(3);
  await expect(other.locator('mark[data-kind=remove]')).toHaveText(['retry', ' is at fault']);
  expect((await exported(other)).analysisReview.reason).toBe(reason);
  await listed(other).first().getByRole('button', { name: 'Delete' }).dblclick();
  await expect(listed(other)).toHaveCount(2);
  expect((await exported(other)).analysisReview.reason).not.toContain('Both?');
  await other.context().close();
});

test('an edit of a token carries the token, not the words that the page shows for it', async ({
  page,
  open,
}) => {
  await open('rendered', placeReport(examplePath('implementation-planning-007')));
  await select(page.locator('[data-path="header.taskType"]'), 'Plan');
  await page.keyboard.press('r');
  await expect(editor(page).getByRole('textbox')).toHaveValue('implementation-planning');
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
  expect((await exported(page)).planDecision.reason).toMatch(/^Note 1 \(comment\) on S-001:\n> .+\n\nNo\.$/);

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
      selectionNote: expect.stringMatching(
        /^Note 1 \(comment\) on IO-001:\n> Shared queue\n\nToo slow.\n\nNote 2 \(comment\) on IO-002 at \S+:\n> boundary\n\nKeep it thin.$/,
      ),
    });
  });
});

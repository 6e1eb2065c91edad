import { writeFileSync } from 'node:fs';
import { caseRecord } from '../test/support/reports.js';
import {
  answerBlock,
  blocksIn,
  box,
  button,
  card,
  decision,
  dropFiles,
  exportedBlocks,
  heldIn,
  NO_BLOCKS,
  pickFiles,
  radio,
  respondTo,
} from './support/answering.js';
import { answerBox, downloadFrom, expect, placeReport, test, WAYS } from './support/viewer.js';

const APPROVED = '## PLAN DECISION\n- Status: approved\n';
const confirm = (scope) => button(scope, 'Confirm and use it').click();
const sidecarOf = (path, answers) => ({ name: 'user-response.md', text: respondTo(path, answers) });

/** C-001 is as it was, C-002 is reworded with its options the other way round, and C-003 is gone. */
function regeneratedPlan() {
  const record = caseRecord('plan');
  record.clarificationItems[1].options.reverse();
  record.clarificationItems[1].statement = 'Reworded?';
  record.clarificationItems.splice(2, 1);
  return record;
}

for (const way of WAYS) {
  test(`${way}: on a regenerated report, what may no longer hold waits to be confirmed`, async ({
    page,
    open,
  }) => {
    const path = placeReport(caseRecord('plan'));
    await open(way, path);
    await answerBox(page, 'C-001').fill('Once');
    await radio(card(page, 'C-002'), '24 hours').check();
    await answerBox(page, 'C-003').fill('Ten rows');
    await radio(decision(page), 'Approve').check();

    writeFileSync(path, JSON.stringify(regeneratedPlan()));
    await (way === 'spa' ? dropFiles(page, [path]) : open(way, path));
    await expect(card(page, 'needs-you')).toContainText(
      'Held out of the export until you confirm: C-002, Decision',
    );
    await expect(heldIn(card(page, 'needs-you'))).toContainText(/C-003.*Ten rows/);
    await expect(button(card(page, 'needs-you'), 'Confirm and use it')).toHaveCount(0);
    expect(await exportedBlocks(page)).toBe(answerBlock('C-001', 'Once'));
    await expect(card(page, 'export')).toContainText('Held out until you confirm them: C-002, Decision');
    await expect(radio(decision(page), 'Approve')).not.toBeChecked();

    await confirm(decision(page));
    await card(page, 'C-002').scrollIntoViewIfNeeded();
    await expect(heldIn(card(page, 'C-002'))).toContainText('24 hours');
    await expect(heldIn(card(page, 'C-002'))).toContainText(
      caseRecord('plan').clarificationItems[1].statement,
    );
    await confirm(card(page, 'C-002'));
    await expect(radio(card(page, 'C-002'), '24 hours')).toBeChecked();
    await button(card(page, 'needs-you'), 'Discard it').click();

    await open(way, path);
    expect(await exportedBlocks(page)).toBe(
      `${answerBlock('C-001', 'Once')}\n## C-002\n- Kind: decision\n- Disposition: select\n- Value:\n  > 24 hours\n\n${APPROVED}`,
    );
    await expect(heldIn(page)).toHaveCount(0);
  });
}

test('a sidecar fills an empty form, and never replaces a draft by itself', async ({ page, open }) => {
  const path = placeReport(caseRecord('plan'));
  const sidecar = sidecarOf(path, {
    answers: [
      { id: 'C-001', value: 'Theirs' },
      { id: 'C-002', option: 2, rationale: 'Cheap.' },
      { id: 'C-003', disposition: 'reframe' },
    ],
    planDecision: { status: 'approved' },
  });
  await open('rendered', path);
  await answerBox(page, 'C-001').fill('Mine');
  // As an editor on Windows saves it.
  await pickFiles(
    page,
    [{ ...sidecar, text: `\uFEFF${sidecar.text.replaceAll('\n', '\r\n')}` }],
    'Load a sidecar',
  );
  await expect(page.getByText('3 filled in, 1 held until you confirm')).toBeVisible();
  await expect(answerBox(page, 'C-001')).toHaveValue('Mine');
  await expect(radio(card(page, 'C-002'), 'One hour')).toBeChecked();

  await confirm(card(page, 'C-001'));
  await expect(heldIn(card(page, 'C-001'))).toContainText(/Set aside.*Mine/);
  expect(await exportedBlocks(page)).toBe(blocksIn(sidecar.text));
});

test('a sidecar of another version is held; one of another run, or a faulty one, is refused', async ({
  page,
  open,
}) => {
  const answers = { answers: [{ id: 'C-001', value: 'Once' }], planDecision: { status: 'approved' } };
  const old = sidecarOf(placeReport(caseRecord('plan')), answers);
  const edited = (from, to) => ({ name: 'edited.md', text: old.text.replace(from, to) });
  await open('rendered', placeReport(regeneratedPlan()));

  for (const [file, cause] of [
    [edited('seq: 003', 'seq: 002'), /edited\.md.*seq.*"002"/],
    [edited('approved', 'Approved'), /edited\.md.*line 20.*Approved/],
    [{ name: 'next.data.json', text: '{}' }, /next\.data\.json.*is no sidecar/],
  ]) {
    await dropFiles(page, [file]);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await expect(heldIn(page)).toHaveCount(0);

  await dropFiles(page, [old]);
  await expect(heldIn(card(page, 'C-001'))).toContainText('another version of the report');
  expect(await exportedBlocks(page)).toBe(NO_BLOCKS);
  await confirm(decision(page));
  expect(await exportedBlocks(page)).toBe(APPROVED);
});

test('a draft wins over its own export, so notes are never doubled', async ({ page, open }) => {
  await open('spa', placeReport(caseRecord('analysis')));
  await page.getByText('Add a note on a row').click();
  await card(page, 'notes').getByRole('button', { name: 'EA-002' }).click();
  await box(page.getByRole('dialog'), 'Note').fill('Not shown by the logs.');
  await button(page.getByRole('dialog'), 'Done').click();
  await radio(decision(page), 'Reject').check();
  await box(decision(page), 'Reason').fill('Thin.');
  const exported = await downloadFrom(page);
  expect(exported.text.match(/Not shown by the logs/g)).toHaveLength(1);

  await box(decision(page), 'Reason').fill('Far too thin.');
  await dropFiles(page, [exported]);
  await expect(page.getByText(`Nothing was taken from ${exported.name}`)).toBeVisible();
  expect(await exportedBlocks(page)).toBe(blocksIn(exported.text).replace('Thin.', 'Far too thin.'));
  await expect(heldIn(page)).toHaveCount(0);
});

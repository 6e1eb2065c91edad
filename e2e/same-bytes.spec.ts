import { CASES, examplePath } from '../test/support/reports.js';
import { runCli } from '../test/support/run-cli.js';
import { answerBox, downloadFrom, expect, placeReport, test, WAYS } from './support/viewer.js';

const TIME = '2026-05-17T10:00:00Z';
const TYPED = '표 1:\n\n  </script> $& ## PLAN DECISION 😀';

const decision = (page) => page.locator('#decision');

const WIDGETS = {
  clarifications: {
    report: `${CASES}/plan.data.json`,
    async fill(page) {
      await page.locator('#C-001').getByRole('button', { name: '(b) It recurs.' }).click();
      await page.locator('#C-001').getByRole('textbox', { name: 'Rationale' }).fill('Seen\ntwice.');
      await page.locator('#C-002').getByRole('radio', { name: 'One hour' }).check();
      await answerBox(page, 'C-003').fill(TYPED);
      await page.locator('#C-005').getByRole('combobox').selectOption('reframe');
    },
    answers: {
      answers: [
        { id: 'C-001', value: '(b) It recurs.', rationale: 'Seen\ntwice.' },
        { id: 'C-002', option: 2 },
        { id: 'C-003', value: TYPED },
        { id: 'C-005', disposition: 'reframe' },
      ],
    },
  },
  'plan decision': {
    report: `${CASES}/legacy-plan.data.json`,
    async fill(page) {
      await decision(page).getByRole('radio', { name: 'Approve' }).check();
      await decision(page).getByRole('radio', { name: 'Outbox table' }).check();
      await decision(page).getByRole('textbox', { name: 'Reason' }).fill(TYPED);
    },
    answers: { planDecision: { status: 'approved', implementationOption: 'Outbox table', reason: TYPED } },
  },
  'analysis review': {
    report: `${CASES}/analysis.data.json`,
    async fill(page) {
      await decision(page).getByRole('radio', { name: 'Request revision' }).check();
      await decision(page).getByRole('searchbox').fill('workers share');
      await expect(decision(page).getByRole('checkbox')).toHaveCount(1);
      await decision(page).getByRole('checkbox').check();
      await decision(page).getByRole('searchbox').fill('');
      await decision(page).getByRole('checkbox', { name: 'EA-001' }).check();
      await decision(page).getByRole('textbox', { name: 'Reason' }).fill(TYPED);
      await decision(page)
        .getByRole('textbox', { name: 'Requested scope change' })
        .fill('Add the batch job.');
    },
    answers: {
      analysisReview: {
        status: 'revision-requested',
        affectedIds: ['EA-002', 'EA-001'],
        reason: TYPED,
        requestedScopeChange: 'Add the batch job.',
      },
    },
  },
  'direction selection': {
    report: examplePath('implementation-option-selection-001'),
    async fill(page) {
      await decision(page).getByRole('radio', { name: 'IO-002' }).check();
      await decision(page).getByRole('checkbox', { name: 'Confirmed' }).check();
      await decision(page).getByRole('textbox', { name: 'Constraints' }).fill(TYPED);
    },
    answers: { directionSelection: { optionId: 'IO-002', confirmed: true, constraints: TYPED } },
  },
};

for (const way of WAYS) {
  for (const [widget, { report, fill, answers }] of Object.entries(WIDGETS)) {
    test(`${way}: ${widget} downloads the bytes that respond writes`, async ({ page, open }) => {
      const path = placeReport(report);
      await page.clock.setFixedTime(TIME);
      await open(way, path);
      await fill(page);
      const { text } = await downloadFrom(page);

      const headless = runCli(['respond', path, '--answers', '-', '--created-at', TIME, '--stdout'], {
        input: JSON.stringify(answers),
      });
      expect(headless.status, headless.stderr).toBe(0);
      expect(text).toBe(headless.stdout);
      await page.locator('#export [aria-expanded]').click();
      expect(await page.getByRole('region', { name: 'Sidecar text' }).textContent()).toBe(text);
    });
  }
}

import { pathToFileURL } from 'node:url';
import { exampleRun, MANIFEST, PAGE, paths, RECORD } from '../test/support/run-folder.js';
import { downloadFrom, expect, test } from './support/viewer.js';

const inRunTwo = (path) => path.replace('-001.', '-002.');

test('a blocked plan is answered in the browser, and the next run is ready', async ({ page }) => {
  const run = exampleRun('a project #1');
  const first = await run.finalize();
  expect(first).toMatchObject({ ok: true, nextRecommendedPhase: { status: 'blocked' } });
  expect(first.nextRecommendedPhase.rationale).toContain('C-001');

  const firstPage = pathToFileURL(run.path(PAGE)).href;
  await page.goto(firstPage);
  await page
    .locator('#C-001')
    .getByRole('radio', { name: /Retry for 72 hours/ })
    .check();
  await page.locator('#C-001').getByRole('textbox', { name: 'Rationale' }).fill('Weekends matter.');
  const sidecar = await downloadFrom(page);
  run.write(`runs/implementation-planning/user-responses/${sidecar.name}`, sidecar.text);

  const narrative = inRunTwo(paths.reportNarrativePath);
  const ledger = inRunTwo(paths.approvalDecisionsPath);
  run.write(narrative, run.read(paths.reportNarrativePath)).write(MANIFEST, {
    ...paths,
    seq: '002',
    carryInPath: RECORD,
    reportNarrativePath: narrative,
    approvalDecisionsPath: ledger,
    expectedReportRecordPath: inRunTwo(RECORD),
  });
  run.write(ledger, { activeClarifications: [], carriedDecisions: [] });
  const carried = await run.cli([
    'decision',
    'carry',
    '--ledger',
    ledger,
    '--from-responses',
    '--clarification-id',
    'C-001',
  ]);
  expect(carried.status, carried.stderr).toBe(0);

  // A carried answer must be taken into the plan before the run can pass.
  const unincorporated = await run.finalize();
  expect(unincorporated.recovery.issues).toMatchObject([
    { fieldPath: 'implementationPlanning.supersessionLedger' },
  ]);
  run.replace(
    narrative,
    'rollback:',
    'supersessionLedger:\n  - clarificationId: C-001\n    replacement: The window is 72 hours.\nrollback:',
  );

  const second = await run.finalize();
  expect(second).toMatchObject({
    ok: true,
    nextRecommendedPhase: { phase: 'implementation', status: 'ready' },
  });
  expect(run.json(inRunTwo(RECORD))).toMatchObject({
    clarificationCarryIn: { sourceFile: RECORD },
    clarificationItems: [
      { id: 'C-001', status: 'answered', userInput: 'Retry for 72 hours.', carriedFrom: RECORD },
    ],
  });
  expect(run.read('group-context.md')).toContain('Retry for 72 hours.');

  await page.goto(pathToFileURL(run.path(inRunTwo(PAGE))).href);
  await page.locator('#C-001 summary').click();
  await page.locator('#C-001 a[href*="planning-001.html"]').click();
  await expect(page).toHaveURL(`${firstPage}#C-001`);
  await expect(page.locator('#C-001')).toContainText('How long should we keep retrying');
  await expect(page.locator('#C-001')).toBeInViewport();
});

import { runCli } from '../test/support/run-cli.js';
import { caseRecord } from '../test/support/reports.js';
import { button, card, decision, radio } from './support/answering.js';
import { test } from './support/served.js';
import { answerBox, expect, exportButton, placeReport } from './support/viewer.js';

const outcome = (page) => card(page, 'export-outcome');

test('while an agent waits, no stray key or empty response ends its wait, and a second press undoes nothing', async ({
  page,
  serve,
}) => {
  const agent = await serve([placeReport(caseRecord('plan')), '--wait']);
  await page.goto(agent.url);
  await expect(page.locator('.bar')).toContainText('An agent is waiting');
  await expect(exportButton(page)).toHaveAccessibleName(/^Send to the agent/);

  await page.keyboard.type('Yes, fix it in step 2');
  await exportButton(page).click();
  await expect(button(outcome(page), 'Send an empty response')).toBeVisible();
  await button(outcome(page), 'Cancel').click();
  expect(agent.child.exitCode).toBeNull();

  await answerBox(page, 'C-001').fill('Once');
  await exportButton(page).dblclick();
  await expect(outcome(page)).toContainText('Sent to the agent.');
  expect((await agent.ended).status).toBe(0);
  await button(outcome(page), 'Dismiss').click();
  await exportButton(page).click();
  await expect(outcome(page)).toContainText('Sent to the agent.');
});

test('an approval does not replace, unasked, a rejection that was saved after the page was loaded', async ({
  page,
  serve,
}) => {
  const path = placeReport(caseRecord('plan'));
  await page.goto((await serve([path])).url);
  await radio(decision(page), 'Approve').check();
  const input = JSON.stringify({ planDecision: { status: 'rejected', reason: 'Too risky.' } });
  const sidecar = runCli(['respond', path, '--answers', '-'], { input }).stdout.trim();
  const savedStatus = () => JSON.parse(runCli(['parse', sidecar]).stdout).planDecision.status;

  await exportButton(page).click();
  await expect(outcome(page)).toContainText(/was saved after you opened this page.*rejected.*Too risky/s);
  expect(savedStatus()).toBe('rejected');
  await button(outcome(page), 'Replace it').click();
  await expect(outcome(page)).toContainText('Saved to');
  expect(savedStatus()).toBe('approved');
});

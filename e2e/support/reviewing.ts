import { decision, radio } from './answering.js';
import { noteOn } from './noting.js';
import { expect, exportButton } from './viewer.js';

export const agentWaits = (page) => page.getByText('An agent is waiting').locator('visible=true');

/** Leaves a note on the first paragraph of the plan in test/support/agents.ts. */
export const noteOnRetries = (page, text) =>
  noteOn(page, text, page.locator('[data-file] p').first(), 'three times');

export async function send(page, verdict) {
  await expect(agentWaits(page)).toBeVisible();
  if (verdict) await radio(decision(page), verdict).check();
  await exportButton(page).click();
  await expect(page.locator('#export-outcome')).toContainText('Sent to the agent');
}

export const showNewVersion = (page) =>
  Promise.all([
    page.waitForEvent('load'),
    page.getByRole('button', { name: 'Show the new version' }).click(),
  ]);

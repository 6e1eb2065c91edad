import { readNotes } from '../../src/core/notes/format.js';
import { parseSidecar } from '../../src/core/sidecar/parse.js';
import { select } from './reading.js';
import { downloadFrom, expect } from './viewer.js';

export const editor = (page) => page.getByRole('dialog', { name: /^Note/ });
export const listed = (page) => page.locator('#notes ol > li');
export const marks = (page) => page.locator('main mark');

export async function write(page, text) {
  await expect(editor(page).getByRole('textbox')).toBeFocused();
  await page.keyboard.insertText(text);
  await editor(page).getByRole('button', { name: 'Done' }).click();
}

export async function noteOn(page, text, ...selection) {
  await select(...selection);
  await page.getByRole('button', { name: 'Add note' }).click();
  await write(page, text);
}

/** Sends a plan back. Gives the notes of the sidecar that the page exports. */
export async function exportedNotes(page) {
  await page.locator('#decision').getByRole('radio', { name: 'Request revision' }).check();
  return readNotes(parseSidecar((await downloadFrom(page)).text).sidecar.planDecision.reason).notes;
}

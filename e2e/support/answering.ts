import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { runCli } from '../../test/support/run-cli.js';
import { downloadFrom, expect } from './viewer.js';

export const card = (page, id) => page.locator(`#${id}`);
export const decision = (page) => card(page, 'decision');
export const radio = (scope, name) => scope.getByRole('radio', { name });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const box = (scope, name) => scope.getByRole('textbox', { name });
export const heldIn = (scope) => scope.locator('.held');

/** A sidecar's text after its title. */
export const blocksIn = (text) => text.slice(text.indexOf('# User Response\n\n') + 17);

export const NO_BLOCKS = '_(No user responses recorded.)_\n';

export const exportedBlocks = async (page, pressed) => blocksIn((await downloadFrom(page, pressed)).text);

export const answerBlock = (id, value, kind = 'decision') =>
  `## ${id}\n- Kind: ${kind}\n- Value:\n  > ${value}\n`;

/** The sidecar that the command writes for these answers. */
export function respondTo(dataPath, answers, time = '2026-05-17T10:00:00Z') {
  const { status, stdout, stderr } = runCli(
    ['respond', dataPath, '--answers', '-', '--created-at', time, '--stdout'],
    { input: JSON.stringify(answers) },
  );
  expect(status, stderr).toBe(0);
  return stdout;
}

/** Takes a file's path, or `{name, text}`. */
const contentOf = (file) =>
  typeof file === 'string' ? { name: basename(file), text: readFileSync(file, 'utf8') } : file;

/** Picks files on the landing page, or through the menu of an open report. */
export async function pickFiles(page, files, menuItem) {
  const chooser = page.waitForEvent('filechooser');
  if (menuItem) await button(page, 'More').click();
  await (menuItem ? button(page, menuItem) : page.getByText('Choose a report')).click();
  await (
    await chooser
  ).setFiles(
    files
      .map(contentOf)
      .map(({ name, text }) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })),
  );
}

export async function dropFiles(page, files) {
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    for (const { name, text } of contents) transfer.items.add(new File([text], name));
    return transfer;
  }, files.map(contentOf));
  for (const type of ['dragover', 'drop']) await page.dispatchEvent('body', type, { dataTransfer });
}

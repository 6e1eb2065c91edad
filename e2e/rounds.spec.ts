import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeNotes } from '../src/core/notes/format.js';
import { tempDir } from '../test/support/temp-dir.js';
import { exportedNotes, listed, noteOn } from './support/noting.js';
import { axeFindings, PHONE, sidewaysOverflow } from './support/reading.js';
import { expect, test } from './support/viewer.js';

const library = await import(pathToFileURL('dist/library/library.js').href);

const planOf = (text) => library.loadReport(new TextEncoder().encode(text), 'plan.md').value;

const FIRST = `# Locks

Take the **lock** before each write, and wait 5 seconds for it.

- Retry **forever**.
- Page somebody at night.

## Open questions

- Who owns the job?
- Which store holds the lock?
`;
const SECOND = FIRST.replace('5 seconds', '2 seconds')
  .replace('- Page somebody at night.\n', '')
  .replace('- Who owns the job?\n', '')
  .replace('# Locks\n', '# Locks\n\nThis plan is made up.\n');

const at = (line) => ({ file: 'plan.md', line, heading: 'Locks', rows: [] });
const NOTES = [
  { kind: 'replace', ...at(3), quote: '5 seconds', text: '1 second' },
  { kind: 'remove', ...at(5), quote: '**forever**.', text: '' },
  { kind: 'question', ...at(6), quote: 'somebody', text: 'Whom?' },
];

test('the next round opens with what was asked for, and takes notes on it and from it', async ({ page }) => {
  const report = planOf(FIRST);
  const given = {
    answers: [{ id: 'C-002', value: 'Redis' }],
    planDecision: { status: 'revision-requested', reason: writeNotes('Too slow.', NOTES) },
  };
  const { sidecar } = library.respond(library.responseModelOf(report), given, new Date(0)).value;
  const path = join(tempDir({}), 'plan.html');
  const previous = { report, sidecar, replies: { 3: 'Nobody, now.' } };
  writeFileSync(path, library.renderHtml(planOf(SECOND), { previous }));
  await page.goto(pathToFileURL(path).href);

  const entries = page.locator('#changes .entry');
  await expect(page.locator('main section').first()).toHaveId('changes');
  await expect(page.locator('.last-verdict')).toContainText(/Request revision.*Too slow\./);
  await expect(entries.locator('.token')).toHaveText(['Changed', 'Unchanged', 'Gone', 'Asked again']);
  await expect(entries.first().locator('.differences :is(del, ins)')).toHaveText(['5', '2']);
  await expect(entries.first().locator('.differences')).not.toContainText('**');
  await expect(entries.nth(2)).toContainText('Nobody, now.');
  await expect(entries.last()).toContainText(/C-002 → C-001Which store holds the lock\?.*Redis/);
  expect(await axeFindings(page, { within: '#changes' })).toEqual([]);

  for (const count of [1, 2, 3]) {
    await page.getByRole('button', { name: 'Bring into this round' }).first().click();
    await expect(listed(page)).toHaveCount(count);
  }
  await noteOn(page, 'Then who?', entries.nth(2), 'Nobody');
  await page.reload();
  await expect(page.getByRole('button', { name: 'In this round' })).toHaveCount(3);
  await expect(entries.locator('mark')).toHaveText('Nobody');
  expect(await exportedNotes(page)).toMatchObject([
    { kind: 'comment', line: 5, text: 'In the last round I asked to replace:\n5 seconds\nwith:\n1 second' },
    { kind: 'remove', line: 7, quote: '**forever**.' },
    { kind: 'question', heading: 'Last round, note 3', quote: 'somebody', text: 'Whom?' },
    { kind: 'comment', heading: 'Last round, note 3', quote: 'Nobody', text: 'Then who?' },
  ]);

  await entries.nth(1).getByRole('button', { name: 'Show in the text' }).click();
  await expect(page.locator('li[data-line="7"]')).toBeFocused();
  await page.setViewportSize(PHONE.viewport);
  expect(await sidewaysOverflow(page)).toBe(0);
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '../test/support/temp-dir.js';
import { editor, exportedNotes, listed, marks, noteOn, write } from './support/noting.js';
import { axeFindings, select, topOf } from './support/reading.js';
import { expect, renderPage, test } from './support/viewer.js';

const PLAN = `# Locks

## Design

Take the lock, write, then take the lock again.

Keep the **old cache** for
[a week](https://example.com/the-week), then drop the cache.

\`\`\`ts
open();
close();
close();
\`\`\`

| Step | Owner | Cost |
| --- | --- | --- |
| Read | | Low |
| Write | Ops | High |

\`\`\`mermaid
flowchart LR
  A --> B
\`\`\`

## Tasks

- [ ] T001 Add the lock.
- [ ] T002 Remove the flag.
`;

const line = (page, number) => page.locator(`[data-line="${number}"]`).last();

async function openPlan(page, text = PLAN, path = join(tempDir({}), 'plan.md')) {
  writeFileSync(path, text);
  await page.goto(renderPage(path));
  await page.locator('#note-sources').waitFor({ state: 'attached' });
  return path;
}

/** Selects the last occurrence of some words in an element, however its text is split into nodes. */
async function selectLast(page, locator, words) {
  await locator.scrollIntoViewIfNeeded();
  await locator.evaluate((element, words) => {
    getSelection().collapse(element, element.childNodes.length);
    window.find(words, true, true);
  }, words);
}

test.use({ viewport: { width: 1440, height: 900 } });

test('each kind of note has its exact place, and an edit quotes the source', async ({ page }) => {
  const path = await openPlan(page);
  const { keyboard } = page;
  await noteOn(page, 'First.', line(page, 5), 'lock');
  await selectLast(page, line(page, 5), 'lock');
  await page.getByRole('button', { name: 'Ask', exact: true }).click();
  await write(page, 'Why twice?');

  await select(line(page, 7), 'old cache', undefined, 'a week');
  await keyboard.press('r');
  await expect(editor(page).getByRole('textbox')).toHaveValue(
    '**old cache** for\n[a week](https://example.com/the-week)',
  );
  await editor(page).getByRole('textbox').fill('cache for a day');
  await keyboard.press('Escape');

  await selectLast(page, line(page, 10), 'close');
  await keyboard.press('x');
  await noteOn(page, 'Who?', line(page, 18), 'Read', line(page, 19), 'Ops');
  await noteOn(page, 'Swap.', page.locator('#T001'), 'Add', page.locator('#T002'), 'Remove');
  await line(page, 21).hover();
  await page.getByRole('button', { name: 'Note on plan.md:21' }).click();
  await write(page, 'And back?');
  await selectLast(page, line(page, 5), 'the');
  await keyboard.press('x');

  await openPlan(page, PLAN, path);
  const inDesign = { file: 'plan.md', heading: 'Design', rows: [] };
  expect((await exportedNotes(page)).map(({ number, ...note }) => note)).toEqual([
    { kind: 'comment', ...inDesign, line: 5, quote: 'the lock,', text: 'First.' },
    { kind: 'question', ...inDesign, line: 5, quote: 'the lock again.', text: 'Why twice?' },
    {
      kind: 'replace',
      ...inDesign,
      line: 7,
      endLine: 8,
      quote: '**old cache** for\n[a week](https://example.com/the-week)',
      text: 'cache for a day',
    },
    { kind: 'remove', ...inDesign, line: 13, quote: 'close', text: '' },
    { kind: 'comment', ...inDesign, line: 18, endLine: 19, quote: 'Read | | Low\nWrite | Ops', text: 'Who?' },
    {
      kind: 'comment',
      file: 'plan.md',
      heading: 'Tasks',
      rows: ['T001', 'T002'],
      line: 28,
      endLine: 29,
      quote: expect.stringMatching(/^Add the lock.\n\s*T002 Remove$/),
      text: 'Swap.',
    },
    {
      kind: 'comment',
      ...inDesign,
      line: 21,
      endLine: 24,
      quote: 'flowchart LR\n  A --> B',
      text: 'And back?',
    },
    { kind: 'remove', ...inDesign, line: 5, quote: 'the', within: 'take the lock', text: '' },
  ]);

  const struck = line(page, 10).locator('mark');
  expect(await struck.evaluate((mark) => mark.closest('pre').innerHTML.split('<mark')[0])).toContain('close');
  await struck.scrollIntoViewIfNeeded();
  const cards = page.locator('#margin .margin-note');
  await expect.poll(async () => (await topOf(cards.first())) - (await topOf(marks(page).first()))).toBe(0);
  const boxes = await cards.evaluateAll((all) => all.map((card) => card.getBoundingClientRect().toJSON()));
  boxes.sort((one, other) => one.top - other.top);
  expect(boxes.filter(({ top }, index) => top < boxes[index - 1]?.bottom)).toEqual([]);
  await cards.first().click();
  await expect(editor(page).getByRole('textbox')).toHaveValue('First.');
  expect(await axeFindings(page, { within: '#margin' })).toEqual([]);
});

test('the keys alone select a block or a word, and a held note follows its lines', async ({ page }) => {
  const path = await openPlan(page);
  for (const key of ['s', 'ArrowDown', 'ArrowDown', 'ArrowLeft', 'x', 's', 'ArrowDown', 'q'])
    await page.keyboard.press(key);
  await write(page, 'How long?');
  await expect(listed(page)).toHaveCount(2);

  await openPlan(page, PLAN.replace('## Design', '## Goal\n\nNever again.\n\n## Design'), path);
  for (const count of [1, 2]) {
    await page.getByRole('button', { name: 'Confirm and use it' }).first().click();
    await expect(listed(page)).toHaveCount(count);
  }
  expect(await exportedNotes(page)).toMatchObject([
    { kind: 'remove', line: 9, heading: 'Design', quote: 'again' },
    { kind: 'question', line: 11, endLine: 12, text: 'How long?' },
  ]);
});

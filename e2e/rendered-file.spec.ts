import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { caseRecord, examplePath } from '../test/support/reports.js';
import { tempDir } from '../test/support/temp-dir.js';
import { blocksIn, card, decision, exportedBlocks, radio, respondTo } from './support/answering.js';
import { answerBox, expect, placeReport, renderPage, test, WAYS } from './support/viewer.js';

test('the file works alone, asks for nothing, and lets nothing else run', async ({ page, pageErrors }) => {
  const alone = join(tempDir(), '보고서 #1.html');
  copyFileSync(fileURLToPath(renderPage(placeReport(examplePath('implementation-planning-001')))), alone);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(alone).href);
  await answerBox(page, 'C-001').fill('Offline');
  expect(await exportedBlocks(page)).toContain('  > Offline\n');
  expect(requests).toEqual([page.url()]);
  expect(pageErrors).toEqual([]);

  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content');
  expect(policy.replace(/sha256-[^']+/g, 'HASH')).toBe(
    "default-src 'none'; script-src 'HASH'; style-src 'HASH'; img-src data:; worker-src blob:; base-uri 'none'; form-action 'none'",
  );
  const ran = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    return 'ran' in window;
  });
  expect(ran).toBe(false);
  await expect.poll(() => pageErrors.splice(0)).toEqual([expect.stringContaining('Content Security Policy')]);
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('the report can be read, and the page says what cannot be done', async ({ page }) => {
    await page.goto(renderPage(placeReport(caseRecord('plan'))));
    await expect(page.getByText('Scripts are off.')).toBeVisible();
    for (const line of await page.locator('.settled summary').all()) await line.click();
    for (const { id, statement, options = [] } of caseRecord('plan').clarificationItems) {
      for (const text of [statement, ...options.map(({ answer }) => answer)])
        await expect(card(page, id).locator('[data-field]').getByText(text, { exact: true })).toBeVisible();
    }
  });
});

const HOSTILE =
  '</script> <!-- <script> $& $1 </textarea></title></style> <template data-parts=""></template>';
const hostile = (word) => `${word} ${HOSTILE}`;

function hostileRecord() {
  const record = caseRecord('directions');
  record.header.taskKey = hostile('key');
  record.clarificationItems = [
    {
      id: 'C-001',
      kind: hostile('kind'),
      status: 'open',
      statement: hostile('statement'),
      options: [{ answer: hostile('answer'), rationale: hostile('rationale') }],
    },
    {
      id: 'C-002',
      kind: 'decision',
      status: 'answered',
      statement: `\`${hostile('code')}\``,
      userInput: hostile('earlier'),
      expectedForm: `(a) ${hostile('pick')} (b) No`,
    },
  ];
  record.implementationOptionSelection.rankedOptions[0].name = hostile('name');
  record.extra = { rows: [{ id: 'X-001', text: hostile('cell') }], list: [hostile('item')] };
  return record;
}

for (const way of WAYS) {
  test(`${way}: markup in any field stays text, on the page and in the sidecar`, async ({ page, open }) => {
    const path = placeReport(hostileRecord());
    await open(way, path);
    await expect(page).toHaveTitle(new RegExp(`key </script> <!-- <script> \\$& `));
    const shown = await page.locator('main').textContent();
    for (const word of [
      'kind',
      'statement',
      'answer',
      'rationale',
      'code',
      'earlier',
      'pick',
      'name',
      'cell',
      'item',
    ])
      expect(shown).toContain(hostile(word));

    await radio(card(page, 'C-001'), 'answer').check();
    await card(page, 'C-002').locator('summary').click();
    await card(page, 'C-002').getByRole('button', { name: '(a) pick' }).click();
    await radio(decision(page), 'IO-001').check();
    await decision(page).getByRole('checkbox', { name: 'Confirmed' }).check();
    const expected = respondTo(path, {
      answers: [
        { id: 'C-001', option: 1 },
        { id: 'C-002', value: `(a) ${hostile('pick')}` },
      ],
      directionSelection: { optionId: 'IO-001', confirmed: true },
    });
    expect(await exportedBlocks(page)).toBe(blocksIn(expected));
  });
}

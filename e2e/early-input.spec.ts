import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { caseRecord } from '../test/support/reports.js';
import { answerBlock, box, card, exportedBlocks, radio } from './support/answering.js';
import { answerBox, expect, exportButton, placeReport, renderPage, test as base } from './support/viewer.js';

const test = base.extend({
  /** `beforeScript(act)` loads a rendered page up to its script, runs `act`, and only then sends the rest. */
  beforeScript: async ({ page }, use) => {
    const html = readFileSync(fileURLToPath(renderPage(placeReport(caseRecord('plan')))), 'utf8');
    const cut = html.indexOf('<script');
    let pending;
    const server = createServer((_request, response) => {
      pending = response.setHeader('content-type', 'text/html');
      response.write(html.slice(0, cut));
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');

    await use(async (act) => {
      await page.goto(`http://127.0.0.1:${server.address().port}/report.html`, { waitUntil: 'commit' });
      await act();
      pending.end(html.slice(cut));
      await page.waitForLoadState();
    });
    server.closeAllConnections();
    server.close();
  },
});

test('what is entered before the script runs is kept, and joins a stored draft', async ({
  page,
  beforeScript,
}) => {
  await beforeScript(async () => {
    await answerBox(page, 'C-002').fill('Typed, then picked');
    await radio(card(page, 'C-002'), '24 hours').check();
    await card(page, 'C-001').getByRole('combobox').selectOption('reject');
    await answerBox(page, 'C-001').pressSequentially('Eay');
    await page.keyboard.press('ArrowLeft');
  });
  await page.keyboard.type('rl');
  const blocks = (value, disposition, pick) =>
    `## C-001\n- Kind: decision\n- Disposition: reject\n- Value:\n  > ${value}\n\n` +
    `## C-002\n- Kind: decision\n- Disposition: ${disposition}\n- Value:\n  > ${pick}\n- Rationale: Typed, then picked\n`;
  expect(await exportedBlocks(page)).toBe(blocks('Early', 'select', '24 hours'));

  await beforeScript(async () => {
    await radio(card(page, 'C-002'), 'One hour').check();
    await answerBox(page, 'C-001').pressSequentially('Ag');
  });
  await page.keyboard.type('ain');
  expect(await exportedBlocks(page)).toBe(
    blocks('Early\n  >\n  > Again', 'accept-risk', 'One hour; late retries may charge twice'),
  );
});

test('a Korean syllable is kept while it is composed: during hydration, and at Export', async ({
  page,
  context,
  beforeScript,
}) => {
  const devtools = await context.newCDPSession(page);
  const compose = (text) =>
    devtools.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
  await beforeScript(async () => {
    await answerBox(page, 'C-001').focus();
    await compose('하');
  });
  await compose('한');
  await page.keyboard.insertText('한');
  for (const text of ['ㅂ', '버', '번']) await compose(text);
  await expect(answerBox(page, 'C-001')).toHaveValue('한번');
  expect(await exportedBlocks(page)).toBe(answerBlock('C-001', '한번'));

  // As in Safari, where a pressed button does not take the focus from the box.
  await box(card(page, 'C-001'), 'Rationale').focus();
  await compose('끝');
  const pressed = { click: () => exportButton(page).dispatchEvent('click') };
  expect(await exportedBlocks(page, pressed)).toBe(`${answerBlock('C-001', '한번')}- Rationale: 끝\n`);
});

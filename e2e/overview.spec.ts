import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { examplePath, EXAMPLES } from '../test/support/reports.js';
import { tempDir } from '../test/support/temp-dir.js';
import { answerBox, expect, placeReport, renderPage, test } from './support/viewer.js';
import { axeFindings, expectLanded, layOutEverything, sidewaysOverflow } from './support/reading.js';

test.use({ viewport: { width: 1440, height: 900 } });

const PLAN = examplePath('implementation-planning-001');
const header = { taskKey: 'demo/T-1', taskType: 'implementation-planning', seq: '001' };
const entries = (page) => page.locator('#needs-you li b');

test('the example plan opens on what matters, in 12 screens, and all the rest unfolds', async ({
  page,
  open,
}) => {
  await open('rendered', placeReport(PLAN));
  for (const part of ['h1', '#verdict', '#needs-you', '#S-001'])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await expect(page.locator('#needs-you')).toContainText('How should the plan close this gap?');
  await expect(page.locator('#needs-you')).toContainText('Is polling alone enough?');

  const screens = () => page.evaluate(() => document.documentElement.scrollHeight / innerHeight);
  expect(await screens(), 'with guessed heights').toBeLessThanOrEqual(12);
  await layOutEverything(page);
  expect(await screens()).toBeLessThanOrEqual(12);
  expect(await page.locator('main').innerText()).not.toMatch(/\btrue\b|\d-\d\dT\d|correctness-critical/);
  for (const trouble of ['#D-001', '#RK-001', '#R-001']) await expect(page.locator(trouble)).toBeVisible();
  const lineLength = await page.locator('#S-001 .prose').evaluate((prose) => {
    const text = document.createRange();
    text.selectNodeContents(prose);
    const width = [...text.getClientRects()].reduce((sum, line) => sum + line.width, 0);
    return (prose.textContent.length * prose.clientWidth) / width;
  });
  expect(lineLength).toBeGreaterThan(65);
  expect(lineLength).toBeLessThan(85);

  const outOfView = () =>
    page
      .locator('main [data-field]')
      .evaluateAll((all) => all.filter((field) => !field.checkVisibility()).length);
  const folded = await outOfView();
  expect(folded).toBeGreaterThan(100);
  await page.getByRole('button', { name: 'Unfold all' }).click();
  await expect.poll(outOfView).toBe(0);
  await page.getByRole('button', { name: 'Fold back' }).click();
  await expect.poll(outOfView).toBe(folded);

  await page.locator('.stage-graph a[href="#stage-3"]').click();
  await expectLanded(page.locator('#stage-3'));
  await expect(page.locator('#P-Step-301')).toBeVisible();
});

test('What needs you and Next phase follow the draft', async ({ page, open }) => {
  const blocker = (number) => ({
    id: `C-${String(number).padStart(3, '0')}`,
    kind: 'decision',
    status: 'open',
    blocks: 'approval',
    statement: `Is ${number} right?`,
  });
  const open11 = Array.from({ length: 11 }, (_, index) => blocker(index + 1));
  const plan = (clarificationItems) =>
    placeReport({
      schemaVersion: '3.0',
      header,
      implementationPlanning: { outcome: 'plan-ready' },
      clarificationItems,
    });
  await open('rendered', plan(open11));
  const next = page.locator('.next-line');
  await expect(next).toContainText('Blocked');

  for (const { id } of open11.slice(0, 9)) await answerBox(page, id).fill('Yes.');
  await expect(entries(page)).toContainText(['C-010', 'C-011', 'Decision']);
  await expect(entries(page)).toHaveCount(9);
  await expect(next.getByRole('link')).toHaveText(['C-010', 'C-011']);
  await page.getByRole('button', { name: 'Show 3 more (none waiting for you)' }).click();
  await expect(entries(page)).toHaveCount(12);

  for (const { id } of open11.slice(9)) await answerBox(page, id).fill('Yes.');
  await expect(next.locator('.token')).toHaveText('Implementation');
  await expect(page.locator('main')).not.toContainText('Blocks approval');

  await page.locator('#C-011').getByRole('combobox').selectOption('reframe');
  await expect(page.locator('#needs-you a[href="#C-011"]')).toContainText(/again/i);
  await expect(next).toContainText('Blocked');
  await page.locator('#C-011').getByRole('combobox').selectOption('request-revision');
  await expect(next.locator('.token')).toHaveText('Another round');

  await open(
    'rendered',
    plan([{ ...blocker(1), status: 'resolved', userInput: 'No.', disposition: 'reject' }]),
  );
  await expect(page.locator('#needs-you a[href="#C-001"]')).toContainText('Blocks approval');
});

test('a Markdown plan has its title, its headings as contents, and nothing of a record', async ({ page }) => {
  const text = readFileSync(`${EXAMPLES}/round-1/plan.md`, 'utf8');
  await page.goto(renderPage(placeReport(`${EXAMPLES}/round-1/plan.md`)));
  await expect(page.locator('h1')).toHaveText(/^# (.*)/m.exec(text)[1]);
  await expect(page.locator('#needs-you')).toBeInViewport({ ratio: 1 });
  const headings = [...text.matchAll(/^#{2,4} (.*)/gm)].map(([, heading]) => heading);
  await expect(page.locator('#contents a')).toContainText([
    'What needs you',
    ...headings,
    'Decide on the plan',
  ]);
  await expect(page.locator('.phases, .masthead, #about, #questions')).toHaveCount(0);
  expect(await page.locator('main').innerText()).not.toContain('implementation-planning');
  expect(await axeFindings(page)).toEqual([]);
  await page.setViewportSize({ width: 320, height: 800 });
  expect(await sidewaysOverflow(page)).toBe(0);
});

test('every column of a table is in sight, on screen and on paper, and no number is split', async ({
  page,
  open,
}) => {
  const path = `services/${'payments/reconciliation/'.repeat(5)}Provider.java`;
  const table = (...rows) =>
    [rows[0], rows[0].map(() => '---'), ...rows.slice(1)]
      .map((cells) => `| ${cells.join(' | ')} |`)
      .join('\n');
  const wide = table(Array(12).fill('Requests'), Array(12).fill('1,234,567.89'));
  const record = {
    schemaVersion: '3.0',
    header,
    summary: [
      { id: 'S-001', text: table(['File', 'Why'], [`\`${path}\``, 'It retries.'], [path, 'It waits.']) },
      { id: 'S-002', text: wide },
    ],
    touched: [path, 'a.ts'].map((file) => ({ path: file, purpose: 'It retries.' })),
  };
  await open('rendered', placeReport(record));
  const overhang = (selector) =>
    page.locator(selector).evaluateAll((tables) => {
      const { right } = document.querySelector('main').getBoundingClientRect();
      return Math.max(...tables.map((each) => each.getBoundingClientRect().right - right));
    });
  expect(await overhang('#S-001 table, #more-touched table')).toBeLessThanOrEqual(1);

  // The width of A4 between its margins.
  await page.setViewportSize({ width: 673, height: 1000 });
  await page.emulateMedia({ media: 'print' });
  expect(await overhang('main table')).toBeLessThanOrEqual(1);
  const lines = await page.locator('#S-002 td').evaluateAll((cells) =>
    cells.map((cell) => {
      const number = document.createRange();
      number.selectNodeContents(cell);
      return number.getClientRects().length;
    }),
  );
  expect(lines).toEqual(Array(12).fill(1));
});

test('on a phone, a table that goes on past the edge fades there until it is scrolled', async ({ page }) => {
  const table = (columns) =>
    ['| Requests ', '|---', '| 1,234,567 '].map((cell) => `${cell.repeat(columns)}|`).join('\n');
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(renderPage(join(tempDir({ 'plan.md': `# T\n\n${table(2)}\n\n${table(8)}` }), 'plan.md')));
  const [narrow, wide] = await page.locator('.table-scroll').all();
  await expect(wide).toHaveCSS('mask-image', /gradient/);
  await expect(narrow).toHaveCSS('mask-image', 'none');
  await wide.evaluate((box) => box.scrollTo(box.scrollWidth, 0));
  await expect(wide).toHaveCSS('mask-image', 'none');
});

test('on a phone, the first screen has the verdict and all that blocks approval', async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open('rendered', placeReport(PLAN));
  for (const part of ['#verdict', '#needs-you a[href="#C-008"]'])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
});

test('the contents go by file, three levels deep, and a heading previews with its text', async ({
  page,
  open,
}) => {
  const folder = tempDir({
    'spec.md': '# Spec\n\n## Notes\n\n### R1: Limits\n\nEach key has one.\n\n#### Three\n\n##### Four\n',
    'tasks.md': '## Decision\n\n- [ ] T001 Build R1.\n',
  });
  await open('spa', join(folder, 'spec.md'), { also: [join(folder, 'tasks.md')] });
  const links = page.locator('#contents a');
  await expect(links).toContainText(['spec.md', 'Notes', 'R1: Limits', 'Three', 'tasks.md', 'Decision']);
  await expect(links.filter({ hasText: 'Four' })).toHaveCount(0);
  const targets = await links.evaluateAll((all) =>
    all.map(({ hash }) => document.querySelectorAll(hash).length),
  );
  expect(new Set(targets)).toEqual(new Set([1]));
  await page.locator('#T001 a.ref').hover();
  await expect(page.locator('#preview .prose')).toHaveText(/^R1: Limits\s*Each key has one\.$/);
});

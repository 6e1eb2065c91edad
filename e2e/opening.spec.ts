import { readFileSync } from 'node:fs';
import { launchOptions } from '../tools/find-browser.js';
import { caseRecord, examplePath } from '../test/support/reports.js';
import {
  answerBlock,
  blocksIn,
  button,
  card,
  dropFiles,
  exportedBlocks,
  pickFiles,
  respondTo,
} from './support/answering.js';
import { answerBox, downloadFrom, expect, placeReport, test } from './support/viewer.js';

// This name leads to the tests' own server, and is no secure context.
const PLAIN_HOST = 'viewer.test';
test.use({
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
  },
});

const KOREAN = examplePath('error-analysis-002');
const TRANSLATION = KOREAN.replace('.data.json', '.i18n.ko.json');
const [PLAN, NEXT_PLAN] = ['001', '002'].map((seq) => examplePath(`implementation-planning-${seq}`));
const fileOf = (name, value) => ({ name, text: JSON.stringify(value) });

test('the landing page offers the examples, and asks only its own sub-path', async ({ page, spaUrl }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(spaUrl);
  await page.getByRole('link', { name: 'The same plan, one round later' }).click();
  await expect(card(page, 'changes')).toContainText('C-001');
  await expect(card(page, 'changes')).toContainText(/Request revision.*All answers/s);
  await expect(card(page, 'changes')).not.toContainText(/your answer|differently/i);
  await page.goBack();
  await page.locator('a[href*="error-analysis-002"]').click();
  await expect(button(page, '원문 보기')).toBeVisible();
  expect(requests.filter((url) => !url.startsWith(spaUrl))).toEqual([]);
});

test('?src= opens nothing from another origin, and names what is missing', async ({
  page,
  spaUrl,
  pageErrors,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(new URL(request.url()).origin));
  const elsewhere = `${spaUrl.replace('127.0.0.1', PLAIN_HOST)}examples/index.json`;
  for (const src of [elsewhere, elsewhere.replace('http:', ''), 'data:application/json,{}']) {
    await page.goto(`${spaUrl}?${new URLSearchParams({ src })}`);
    await expect(page.getByRole('alert')).toContainText('is on another site');
  }
  expect(new Set(requests)).toEqual(new Set([new URL(spaUrl).origin]));

  await page.goto(`${spaUrl}?src=missing.data.json`);
  await expect(page.getByRole('alert')).toContainText(/missing\.data\.json.*404/);
  expect(pageErrors.splice(0)).toEqual([expect.stringContaining('404')]);
});

test('plain HTTP gives the same hash, and Copy works there', async ({ page, spaUrl }) => {
  const path = placeReport(caseRecord('plan'));
  await page.clock.setFixedTime('2026-05-17T10:00:00Z');
  await page.goto(spaUrl.replace('127.0.0.1', PLAIN_HOST));
  expect(await page.evaluate(() => [typeof crypto.subtle, typeof navigator.clipboard])).toEqual([
    'undefined',
    'undefined',
  ]);
  await pickFiles(page, [path]);
  await answerBox(page, 'C-001').fill('Once');
  const expected = respondTo(path, { answers: [{ id: 'C-001', value: 'Once' }] });
  expect((await downloadFrom(page)).text).toBe(expected);

  await button(card(page, 'export'), 'Copy').click();
  await answerBox(page, 'C-003').press('ControlOrMeta+v');
  await expect(answerBox(page, 'C-003')).toHaveValue(expected);
});

test('a report dropped with its translation reads in Korean, and exports the source text', async ({
  page,
  spaUrl,
}) => {
  const question = JSON.parse(readFileSync(KOREAN, 'utf8')).clarificationItems.find(({ options }) => options);
  await page.goto(spaUrl);
  await dropFiles(page, [TRANSLATION]);
  await expect(page.getByRole('alert')).toContainText('open its .data.json first');

  await dropFiles(page, [TRANSLATION, KOREAN]);
  const option = card(page, question.id).getByRole('radio').first();
  await expect(option).toHaveAccessibleName(/[가-힣]/);
  await option.check();
  expect(await exportedBlocks(page, button(page, '응답 내보내기'))).toContain(
    `  > ${question.options[0].answer}\n`,
  );

  await dropFiles(page, [fileOf('other.i18n.ko.json', { lang: 'ko', strings: {} })]);
  await expect(page.getByRole('alert')).toContainText('translates none of the text');
  await expect(option).toHaveAccessibleName(/[가-힣]/);
});

test('bad input names its cause, and the open report stays with its answers', async ({ page, spaUrl }) => {
  const misshapen = caseRecord('plan');
  misshapen.clarificationItems[2].status = 'Pending';
  const faulty = [
    [{ name: 'cut.data.json', text: '{\n"header": ' }, /cut\.data\.json.*line 2/],
    [{ name: 'empty.json', text: '' }, /empty\.json.*empty/],
    [fileOf('shape.data.json', misshapen), /shape\.data\.json.*clarificationItems\[2\]\.status.*"Pending"/],
    [{ name: 'deep.json', text: '['.repeat(5000) + ']'.repeat(5000) }, /deep\.json.*(deep|nest)/],
    [{ name: 'final-report-x-001.html', text: '<!doctype html>' }, /001\.html.*open the \.data\.json/],
  ];
  await page.goto(spaUrl);
  await pickFiles(page, [faulty[0][0]]);
  await expect(page.getByRole('alert')).toContainText(faulty[0][1]);

  await pickFiles(page, [fileOf('plan.data.json', caseRecord('plan'))]);
  await answerBox(page, 'C-001').fill('Once');
  for (const [file, cause] of faulty) {
    await dropFiles(page, [file]);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await exportedBlocks(page)).toBe(answerBlock('C-001', 'Once'));
});

test('a second file is taken as the previous run', async ({ page, spaUrl }) => {
  const changes = card(page, 'changes');
  const seqShown = async () => /^seq: (\d+)/m.exec((await downloadFrom(page)).text)[1];
  await page.goto(spaUrl);
  await pickFiles(page, [NEXT_PLAN]);
  await card(page, 'about').waitFor({ state: 'attached' });
  await expect(changes).toHaveCount(0);

  await pickFiles(page, [fileOf('other.data.json', caseRecord('plan'))], 'Compare with an earlier run');
  await expect(page.getByRole('alert')).toContainText('only runs of one task can be compared');
  await pickFiles(page, [PLAN], 'Compare with an earlier run');
  await expect(changes).toContainText('C-001');
  expect(await seqShown()).toBe('002');

  await button(page, 'Open it instead').click();
  expect(await seqShown()).toBe('001');
  await pickFiles(page, [NEXT_PLAN], 'Compare with an earlier run');
  await expect(page.getByRole('alert')).toContainText('is a later run');

  await test.step('dropped together, with the earlier run’s sidecar', async () => {
    const text = respondTo(PLAN, { answers: [{ id: 'C-001', value: 'What I said last time' }] });
    await dropFiles(page, [NEXT_PLAN, PLAN, { name: 'user-response-implementation-planning-001.md', text }]);
    await expect(changes).toContainText('What I said last time');
    expect(blocksIn((await downloadFrom(page)).text)).not.toContain('What I said last time');
  });
});

test('the tab keeps its report, place and language over Back and a reload', async ({ page, spaUrl }) => {
  await page.goto(`${spaUrl}?src=examples/final-report-implementation-planning-001.data.json`);
  await page.locator('#contents a').last().click();
  await dropFiles(page, [KOREAN, TRANSLATION]);
  await button(page, '원문 보기').click();
  const title = await page.locator('h1').innerText();
  await page.goBack();
  await page.locator('#contents a[href="#evidence"]').click();
  await expect(card(page, 'evidence')).toBeInViewport();

  await page.reload();
  await expect(page.locator('h1')).toHaveText(title, { useInnerText: true });
  await expect(card(page, 'evidence')).toBeInViewport();

  await page.goto(`${spaUrl}?opened=gone`);
  await expect(page.getByText('no longer has a copy')).toBeVisible();
});

test('a slow ?src= says that it is opening, and a broken translation is called broken', async ({
  page,
  spaUrl,
}) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.i18n.ko.json', (route) => released.then(() => route.fulfill({ body: '{"lang": ' })));
  await page.goto(`${spaUrl}?src=examples/final-report-error-analysis-002.data.json`);
  await expect(page.getByRole('status')).toHaveText('Opening…');
  release();
  await expect(page.locator('main')).toContainText(/i18n\.ko\.json.*not valid JSON/);
});

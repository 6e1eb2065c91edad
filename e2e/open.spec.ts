import {
  chmodSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { caseRecord } from '../test/support/reports.js';
import { CLI, runCli } from '../test/support/run-cli.js';
import { allowFailedRequests, test } from './support/served.js';
import { answerBox, downloadFrom, expect, exportButton, placeReport } from './support/viewer.js';

const outcome = (page) => page.locator('#export-outcome');
const button = (page, name) => page.getByRole('button', { name });
const responsesOf = (path) => join(dirname(path), 'user-responses');
const sidecarOf = (path) => join(responsesOf(path), 'user-response-implementation-planning-003.md');
const savedAnswers = (path) =>
  JSON.parse(runCli(['parse', sidecarOf(path)]).stdout).answers.map(({ value }) => value);

function placeAnswered(...values) {
  const path = placeReport(caseRecord('plan'));
  const answers = ['C-001', 'C-003']
    .slice(0, values.length)
    .map((id, index) => ({ id, value: values[index] }));
  runCli(['respond', path, '--answers', '-'], { input: JSON.stringify({ answers }) });
  return path;
}

/** A question is hydrated, and shows its draft, as it nears the viewport. */
async function expectAnswer(page, id, text) {
  await answerBox(page, id).scrollIntoViewIfNeeded();
  await expect(answerBox(page, id)).toHaveValue(text);
}

/** Types, and waits until the server has that very text on disk. */
async function fillKept(page, id, text) {
  const isIt = (response) =>
    response.status() === 204 &&
    Object.entries(response.request().postDataJSON()).some(
      ([name, entry]) => name.startsWith(id) && entry.value && (entry.value.value ?? '') === text,
    );
  await Promise.all([page.waitForResponse(isIt), answerBox(page, id).fill(text)]);
}

test('says "saved" only once the sidecar is on disk, with the bytes that respond writes', async ({
  page,
  serve,
}) => {
  const path = placeReport(caseRecord('plan'));
  await page.goto((await serve([path])).url);
  const held = new Promise((resolve) => page.route('**/save/*', resolve));
  await answerBox(page, 'C-001').fill('한 번. </script>');
  await exportButton(page).click();
  const route = await held;
  await page.locator('#export').scrollIntoViewIfNeeded();
  await expect(outcome(page)).toHaveText('Saving…');
  expect(existsSync(sidecarOf(path))).toBe(false);

  await route.continue();
  await expect(outcome(page)).toContainText(`Saved to ${sidecarOf(path)}`);
  const text = readFileSync(sidecarOf(path), 'utf8');
  const headless = runCli(
    [
      'respond',
      path,
      '--answers',
      '-',
      '--stdout',
      '--created-at',
      /created-at: "?([\dTZ:-]+)/.exec(text)[1],
    ],
    {
      input: JSON.stringify({ answers: [{ id: 'C-001', value: '한 번. </script>' }] }),
    },
  );
  expect(text).toBe(headless.stdout);
});

test('loads the sidecar that is there, and asks before one of its blocks disappears', async ({
  page,
  serve,
}) => {
  const path = placeAnswered('Once.', 'Forty.');
  const before = readFileSync(sidecarOf(path), 'utf8');
  await page.goto((await serve([path])).url);
  await expectAnswer(page, 'C-001', 'Once.');
  await expectAnswer(page, 'C-003', 'Forty.');

  await answerBox(page, 'C-003').fill('');
  await exportButton(page).click();
  await expect(outcome(page)).toContainText('would disappear: C-003');
  await button(page, 'Cancel').click();
  expect(readFileSync(sidecarOf(path), 'utf8')).toBe(before);

  await exportButton(page).click();
  await button(page, 'Replace it').click();
  await expect(outcome(page)).toContainText('Saved to');
  expect(savedAnswers(path)).toEqual(['Once.']);
  const history = join(responsesOf(path), '.history');
  expect(readdirSync(history).map((name) => readFileSync(join(history, name), 'utf8'))).toEqual([before]);
});

test('a saved answer to a question that has been reworded is held with the wording that it answered', async ({
  page,
  serve,
}) => {
  const asking = (statement) => ({
    schemaVersion: '3.0',
    header: { taskKey: 'shop/T-7', taskType: 'question', seq: '001' },
    clarificationItems: [{ id: 'C-001', kind: 'decision', status: 'open', statement }],
  });
  const path = placeReport(asking('Keep the backups?'));
  runCli(['respond', path, '--answers', '-'], {
    input: JSON.stringify({ answers: [{ id: 'C-001', value: 'Yes' }] }),
  });
  writeFileSync(path, JSON.stringify(asking('Delete the backups?')));
  await page.goto((await serve([path])).url);
  await expect(page.locator('#C-001 .held :is(dt, dd)')).toHaveText([
    'The question that you answered',
    'Keep the backups?',
    'Your answer',
    'Yes',
  ]);
  await expect(answerBox(page, 'C-001')).toHaveValue('');
});

test('the draft outlives a restart on another port, and cleared text stays cleared', async ({
  page,
  serve,
}) => {
  const path = placeAnswered('Once.');
  // Both listen at once, so their ports differ and the browser's own storage cannot help.
  const [first, second] = [await serve([path]), await serve([path])];
  await page.goto(first.url);
  await expectAnswer(page, 'C-001', 'Once.');
  await fillKept(page, 'C-001', '');
  await fillKept(page, 'C-003', 'Not sent yet');
  await page.reload();
  await expectAnswer(page, 'C-003', 'Not sent yet');
  await expectAnswer(page, 'C-001', '');
  await first.stop();

  await page.goto(second.url);
  await expectAnswer(page, 'C-003', 'Not sent yet');
  await expectAnswer(page, 'C-001', '');
  await expect(page.getByRole('button', { name: '1 of 4 answered' })).toBeVisible();
  expect(savedAnswers(path)).toEqual(['Once.']);
});

test('the last keystroke of a long answer reaches the disk while the server lags behind', async ({
  page,
  serve,
}) => {
  const { url } = await serve([placeReport(caseRecord('plan'))]);
  await page.goto(url);
  await fillKept(page, 'C-001', '긴 답변 '.repeat(500));
  let catchUp;
  const lag = new Promise((resolve) => (catchUp = resolve));
  await page.route('**/draft/*', (route) => lag.then(() => route.continue()));
  await answerBox(page, 'C-001').pressSequentially('and these last words');
  catchUp();
  await expect
    .poll(async () => (await (await fetch(url)).text()).includes('and these last words'))
    .toBe(true);
});

test('with the server gone it says "not saved", keeps everything and offers the download', async ({
  page,
  serve,
  pageErrors,
}) => {
  const path = placeReport(caseRecord('plan'));
  const server = await serve([path]);
  await page.goto(server.url);
  await fillKept(page, 'C-001', 'Before');
  await server.stop();
  await answerBox(page, 'C-003').fill('After');
  await expect(page.getByText('The server has stopped.')).toBeVisible();
  await exportButton(page).click();
  await expect(outcome(page)).toContainText('Not saved. The server does not answer.');
  const { text } = await downloadFrom(page, button(page, 'Download instead'));
  expect(text).toMatch(/Before[^]*After/);
  expect(existsSync(sidecarOf(path))).toBe(false);

  // On the same port, the browser brings along what the disk never got.
  await page.goto((await serve([path, '--port', new URL(server.url).port])).url);
  await expectAnswer(page, 'C-001', 'Before');
  await expectAnswer(page, 'C-003', 'After');
  allowFailedRequests(pageErrors);
});

test('a report that is regenerated while open is not saved until the page is reloaded', async ({
  page,
  serve,
  pageErrors,
}) => {
  const record = caseRecord('plan');
  const path = placeReport(record);
  await page.goto((await serve([path])).url);
  await fillKept(page, 'C-001', 'Still true');
  await fillKept(page, 'C-003', 'For the old question');
  record.clarificationItems[2].statement = 'How many columns?';
  writeFileSync(path, JSON.stringify(record));
  await exportButton(page).click();
  await expect(outcome(page)).toContainText(/Not saved\..*Reload the page/);
  expect(existsSync(sidecarOf(path))).toBe(false);

  await page.reload();
  await expectAnswer(page, 'C-001', 'Still true');
  await page.locator('#C-003').scrollIntoViewIfNeeded();
  await expect(page.locator('#C-003')).toContainText('For the old question');
  await exportButton(page).click();
  await expect(outcome(page)).toContainText('Saved to');
  expect(savedAnswers(path)).toEqual(['Still true']);
  allowFailedRequests(pageErrors);
});

test('in a read-only folder it names the cause, and offers the download', async ({
  page,
  serve,
  pageErrors,
}) => {
  // No folder is read-only to root, so the server gives root up, and needs a copy of the command that anyone can read.
  const folder = mkdtempSync(join(tmpdir(), 'final-report-read-only-'));
  try {
    cpSync(dirname(CLI), folder, { recursive: true });
    writeFileSync(join(folder, 'as-nobody.cjs'), 'if (process.getuid() === 0) process.setuid(65534);');
    const path = join(folder, 'plan.data.json');
    writeFileSync(path, JSON.stringify(caseRecord('plan')));
    chmodSync(folder, 0o555);
    const server = await serve([path], {
      run: ['--require', join(folder, 'as-nobody.cjs'), join(folder, 'final-report.cjs')],
    });

    await page.goto(server.url);
    await answerBox(page, 'C-001').pressSequentially('Once.');
    await expect(page.getByText('The draft is not reaching the disk.')).toBeVisible();
    await exportButton(page).click();
    await expect(outcome(page)).toContainText(/Not saved\..*permission is denied/);
    expect((await downloadFrom(page, button(page, 'Download instead'))).text).toContain('Once.');
    await page.reload();
    await expectAnswer(page, 'C-001', 'Once.');
    expect((await server.stop('SIGTERM')).stderr.match(/\.drafts.*permission is denied/g)).toHaveLength(1);
    allowFailedRequests(pageErrors);
  } finally {
    chmodSync(folder, 0o700);
    rmSync(folder, { recursive: true });
  }
});

test('with no file, it shows the viewer and its examples', async ({ page, serve }) => {
  await page.goto((await serve([])).url);
  await page.locator('a[href*="implementation-planning-001.data.json"]').first().click();
  await answerBox(page, 'C-009').fill('From the examples');
  expect((await downloadFrom(page)).text).toContain('From the examples');
});

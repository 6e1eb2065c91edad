import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { expect } from 'vitest';
import { findPreviousRun } from '../../../src/node/files/previous-run.js';
import { examplePath, EXAMPLES, reportOf } from '../../support/reports.js';
import { runCli } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';
import { loadPage, placePlan, planRun, test } from './client.js';

const documentAt = async (url) => parseHTML(await (await fetch(url)).text()).document;
const named = (seq) => `final-report-implementation-planning-${seq}.data.json`;

test('the previous run is the nearest earlier one of the same task and type', () => {
  const folder = tempDir({
    [named('001')]: planRun({ seq: '001' }),
    [named('002')]: planRun({ seq: '002' }),
    [named('004')]: '{',
    [named('005')]: planRun({ seq: '005', taskKey: 'demo/T-2' }),
    [named('010')]: planRun({ seq: '010' }),
    'analysis.data.json': planRun({ seq: '006', taskType: 'error-analysis' }),
    'first.data.json': planRun({ seq: '001' }),
    'elsewhere/third.data.json': planRun({ seq: '003' }),
  });
  const before = (seq, others = []) =>
    findPreviousRun(reportOf(planRun({ seq }), join(folder, 'now.data.json')), others)?.seq;
  expect([before('001'), before('009'), before('011')]).toEqual([undefined, '002', '010']);
  expect(before('009', [join(folder, 'elsewhere/third.data.json')])).toBe('003');
});

test("a page shows what became of the previous run's answers, and never compares two tasks", async ({
  serve,
}) => {
  const { folder, path } = placePlan({ 'before.data.json': planRun({ seq: '002' }) });
  const input = JSON.stringify({ answers: [{ id: 'C-001', value: 'It happened twice.' }] });
  runCli(['respond', join(folder, 'before.data.json'), '--answers', '-'], { input });
  const page = await documentAt((await serve([path])).url);
  expect(page.querySelector('#changes').textContent).toContain('It happened twice.');

  const otherTask = await documentAt((await serve([examplePath('implementation-planning-005')])).url);
  expect(otherTask.querySelector('#changes')).toBeNull();
});

test("a carried id links to the earlier run's page only where that is served", async ({ serve }) => {
  const linksIn = (page) =>
    [...page.querySelectorAll('main a[href*=".html"]')].map((link) => link.getAttribute('href'));
  const alone = await serve([examplePath('implementation-planning-002')]);
  expect(linksIn(await documentAt(alone.url))).toEqual([]);

  const { url } = await serve([EXAMPLES]);
  const links = linksIn(await documentAt(`${url}final-report-implementation-planning-002.html`));
  const link = new URL(
    links.find((href) => href.endsWith('planning-001.html#C-006')),
    url,
  );
  expect((await documentAt(link)).querySelector('#C-006')).not.toBeNull();
});

test('a folder serves the runs that it gains, whatever their names', async ({ serve }) => {
  const { folder } = placePlan();
  const { url } = await serve([folder]);
  writeFileSync(join(folder, "계획 #2 100% (it's).data.json"), JSON.stringify(planRun({ seq: '004' })));
  const href = (await documentAt(url)).querySelector('#needs-you a').getAttribute('href');
  expect((await loadPage(new URL(href, url))).sidecarPath).toMatch(/planning-004\.md$/);
});

test('a report that breaks while it is served shows its fault, takes no save, and keeps its draft', async ({
  serve,
}) => {
  const { path } = placePlan();
  const { url } = await serve([path]);
  const page = await loadPage(url);
  writeFileSync(path, '{"schemaVersion":');
  expect((await documentAt(url)).querySelector('#broken').textContent).toMatch(
    /plan\.data\.json.*not valid JSON/,
  );
  expect(await page.save()).toEqual({ kind: 'refused', reason: expect.stringContaining('not valid JSON') });
  expect((await page.keep({ 'C-001@a': { value: { value: 'text', at: 1 } } })).status).toBe(204);
});

test("another task's sidecar is neither sent to the page nor replaced", async ({ serve }) => {
  const { folder, path } = placePlan({ 'other.data.json': planRun({ taskKey: 'demo/T-2' }) });
  const input = JSON.stringify({ answers: [{ id: 'C-001', value: 'Meant for T-2.' }] });
  runCli(['respond', join(folder, 'other.data.json'), '--answers', '-'], { input });
  const page = await loadPage((await serve([path])).url);
  expect(page.html).not.toContain('Meant for T-2.');
  expect(page.faults).toEqual([expect.stringContaining('task-key')]);
  expect(await page.save({ force: true })).toEqual({
    kind: 'refused',
    reason: expect.stringContaining('never replaced'),
  });
});

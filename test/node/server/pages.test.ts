import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { expect } from 'vitest';
import { findPreviousRun } from '../../../src/node/files/previous-run.js';
import { draftPrefix } from '../../../src/ui/storage/draft-keys.js';
import { examplePath, EXAMPLES, reportOf } from '../../support/reports.js';
import { runCli } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';
import { loadPage, placePlan, planRun, post, test } from './client.js';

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

test.for([
  ['another task', 'demo/T-2'],
  ['the same task', 'demo/T-1'],
])(
  'a second report file of %s in the folder shares no sidecar and no draft',
  async ([, taskKey], { serve }) => {
    const { folder, path } = placePlan({ 'other.data.json': planRun({ taskKey, title: 'Another plan' }) });
    const other = await loadPage((await serve([join(folder, 'other.data.json')])).url);
    await other.keep({ 'C-003@a': { value: { value: 'Meant for the other.', at: 1 } } });
    const first = await other.save({
      answers: { answers: [{ id: 'C-001', value: 'Meant for the other.' }] },
    });

    const page = await loadPage((await serve([path])).url);
    expect(page.html).not.toContain('Meant for the other.');
    expect(draftPrefix(page.model, page.place)).not.toBe(draftPrefix(other.model, other.place));
    expect(await page.save()).toMatchObject({ kind: 'saved' });
    expect(readFileSync(first.path, 'utf8')).toBe(first.text);
  },
);

test('a page replaces no sidecar but the one that it saw or was asked about', async ({ serve }) => {
  const { path } = placePlan();
  const [one, other] = await Promise.all([1, 2].map(async () => loadPage((await serve([path])).url)));
  const saying = (value) => ({ answers: { answers: [{ id: 'C-001', value }] } });
  const first = await one.save(saying('No.'));
  const asked = await other.save(saying('Yes.'));
  expect(asked).toMatchObject({ kind: 'would-lose', loss: { kind: 'unseen' }, version: first.version });

  const second = await one.save({ ...saying('Still no.'), expected: first.version });
  const agreeing = (version) => other.save({ ...saying('Yes.'), force: true, expected: version });
  expect(await agreeing(asked.version)).toMatchObject({ kind: 'would-lose' });
  expect(await agreeing(second.version)).toMatchObject({ kind: 'saved' });
});

test('a long page starts to arrive, and a draft is kept, before the page has been rendered to its end', async ({
  serve,
}) => {
  const sections = Array.from(
    { length: 4000 },
    (_, n) => `## Step ${n}\n\n- Do *this* with \`file-${n}.ts\`.\n`,
  );
  const folder = tempDir({ 'plan.md': `# A long plan\n\n${sections.join('\n')}` });
  const { url } = await serve([join(folder, 'plan.md')]);
  const chunks = (await fetch(url)).body.pipeThrough(new TextDecoderStream());
  let html = '';
  let kept;
  let keptAt;
  for await (const chunk of chunks) {
    html += chunk;
    const draftUrl = kept ? undefined : /"draftUrl":"(.+?)"/.exec(html)?.[1];
    if (draftUrl)
      kept = post(new URL(draftUrl, url), {}).then(
        ({ status }) => (keptAt = [status, html.includes('file-3999.ts')]),
      );
  }
  await kept;
  expect(keptAt).toEqual([204, false]);
  expect(html).toMatch(/file-3999\.ts[^]*<\/html>\n$/);
});

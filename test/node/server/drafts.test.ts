import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { draftFileFor } from '../../../src/node/files/draft-file.js';
import { reportOf } from '../../support/reports.js';
import { loadPage, placePlan, planRun, test } from './client.js';

const typed = (name, value, at = 1) => ({ [name]: { value: { value, at } } });
const draftPathOf = (path) => draftFileFor(reportOf(planRun(), path)).path;

test('the later value wins, in whatever order changes arrive', async ({ serve }) => {
  const { path } = placePlan();
  const { url } = await serve([path]);
  const page = await loadPage(url);
  await page.keep(typed('C-001@a', null, 2));
  await page.keep(typed('C-001@a', 'cleared since', 1));
  expect(JSON.parse(readFileSync(draftPathOf(path), 'utf8'))).toEqual({
    version: 1,
    taskKey: 'demo/T-1',
    draft: typed('C-001@a', null, 2),
  });
  expect((await loadPage(url)).draft).toEqual(typed('C-001@a', null, 2));
});

test('two servers on one report lose nothing of each other', async ({ serve }) => {
  const { path } = placePlan();
  const servers = [await serve([path]), await serve([path])];
  const pages = await Promise.all(servers.map(({ url }) => loadPage(url)));
  const changes = Array.from({ length: 60 }, (_, index) => typed(`C-${index}@a`, `text ${index}`));
  const replies = await Promise.all(changes.map((change, index) => pages[index % 2].keep(change)));
  expect(replies.filter(({ ok }) => !ok)).toEqual([]);
  expect((await loadPage(servers[0].url)).draft).toEqual(Object.assign({}, ...changes));
});

test('the lock of a killed server is taken over', async ({ serve }) => {
  const { path } = placePlan();
  const lock = `${draftPathOf(path)}.lock`;
  mkdirSync(lock, { recursive: true });
  utimesSync(lock, 1, 1);
  const page = await loadPage((await serve([path])).url);
  expect((await page.keep(typed('C-001@a', 'text'))).status).toBe(204);
});

test("a task that takes the file's place gets none of the draft, even from a page that is still open", async ({
  serve,
}) => {
  const { path } = placePlan();
  const { url } = await serve([path]);
  const page = await loadPage(url);
  writeFileSync(path, JSON.stringify(planRun({ taskKey: 'demo/T-2' })));
  await loadPage(url);
  await page.keep(typed('C-001@a', 'for T-1'));
  expect((await loadPage(url)).draft).toEqual({});

  writeFileSync(path, JSON.stringify(planRun()));
  expect((await loadPage(url)).draft).toEqual(typed('C-001@a', 'for T-1'));
});

const stored = (fields) => JSON.stringify({ version: 1, taskKey: 'demo/T-1', draft: {}, ...fields });

test.for([
  ['cut off', '{"version":1,"draft":{"C-001@a":{"value":{"value":"my wor', /not valid JSON/],
  ['not UTF-8', Buffer.from('{"a":"한').subarray(0, -1), /not UTF-8/],
  ['from a newer release', stored({ version: 2, draft: [] }), /version: is 2/],
  ['of another task', stored({ taskKey: 'demo/T-2' }), /another task's/],
  ['of the wrong shape', stored({ draft: typed('C-001@a', 7) }), /must be text/],
])(
  'a draft file that is %s is reported and kept, and stops nothing',
  async ([, content, cause], { serve }) => {
    const { path } = placePlan();
    const file = draftPathOf(path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
    const server = await serve([path]);
    const page = await loadPage(server.url);
    expect(page.draft).toEqual({});
    expect(page.faults).toEqual([expect.stringMatching(cause)]);

    await page.keep(typed('C-001@a', 'new'));
    expect((await loadPage(server.url)).draft).toEqual(typed('C-001@a', 'new'));
    const aside = join(
      dirname(file),
      readdirSync(dirname(file)).find((name) => name.endsWith('.old')),
    );
    expect(readFileSync(aside)).toEqual(Buffer.from(content));
    expect((await server.stop('SIGTERM')).stderr).toContain(`is kept as ${aside}`);
  },
);

test('changes that are no draft are refused, and any key is just data', async ({ serve }) => {
  const { url } = await serve([placePlan().path]);
  const page = await loadPage(url);
  for (const body of [[], { 'C-001@a': 'text' }, typed('C-001@a', 7)])
    expect((await page.keep(body)).status).toBe(400);
  const odd = '{"__proto__":{"value":{"value":"text","at":1}}}';
  await page.keep(odd);
  expect(JSON.stringify((await loadPage(url)).draft)).toBe(odd);
});

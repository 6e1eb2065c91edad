import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect } from 'vitest';
import { proofOf } from '../../../src/core/response/server-protocol.js';
import { tempDir } from '../../support/temp-dir.js';
import { loadPage, placePlan, planRun, post, test } from './client.js';

/** `fetch` would tidy the path and put the Host right. */
async function statusOf(url, options) {
  const [response] = await once(request(url, { agent: false, ...options }).end(), 'response');
  response.resume();
  return response.statusCode;
}

test('every server has its own token, and nothing is served without it', async ({ serve }) => {
  const { path, sidecar } = placePlan();
  const [one, other] = [await serve([path]), await serve([path])].map(({ url }) => new URL(url));
  expect(one.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  const page = await loadPage(one);

  for (const wrong of ['/', '/plan.html', other.pathname])
    expect(await statusOf(one, { path: wrong })).toBe(404);
  const stale = await post(page.saveUrl.href.replace(one.pathname, other.pathname), page.request);
  expect(stale.status).toBe(404);
  expect(existsSync(sidecar)).toBe(false);
  expect((await fetch(one.href.slice(0, -1))).url).toBe(one.href);
});

test('the same files get the same address again, which only the holder of a private key can work out', async ({
  serve,
}) => {
  const { path } = placePlan();
  const env = { TMPDIR: tempDir() };
  async function addressOf(args, options = { env }) {
    const server = await serve(args, options);
    const url = new URL(server.url);
    const proof = await (await fetch(new URL('/proof/7', url))).text();
    expect(proof).toBe(proofOf(url.pathname.slice(1, -1), '7'));
    await server.stop();
    return url;
  }
  const first = await addressOf([path]);
  expect((await addressOf([path])).href).toBe(first.href);
  expect((await addressOf([placePlan().path, '--port', first.port])).pathname).not.toBe(first.pathname);

  const withOtherKey = await addressOf([path], { env: { TMPDIR: tempDir() } });
  expect([withOtherKey.port, withOtherKey.pathname === first.pathname]).toEqual([first.port, false]);

  // A key that others could have read is not used.
  chmodSync(join(env.TMPDIR, readdirSync(env.TMPDIR)[0]), 0o755);
  expect((await addressOf([path])).pathname).not.toBe(first.pathname);
});

test('answers to the loopback names only, on any forwarded port', async ({ serve }) => {
  const { url } = await serve([placePlan().path]);
  const { port } = new URL(url);
  const withHost = (host) => statusOf(url, { headers: { host } });
  for (const name of ['site.test', '127.0.0.1.site.test', 'localhost.site.test'])
    expect(await withHost(`${name}:${port}`)).toBe(403);
  for (const host of [`localhost:${port}`, '127.0.0.1:8600']) expect(await withHost(host)).toBe(200);
});

test('a save from another origin, of another type, too large or misshapen writes nothing', async ({
  serve,
}) => {
  const { path, sidecar } = placePlan();
  const { saveUrl, request } = await loadPage((await serve([path])).url);
  const refusals = [
    [403, /other sites/, request, { origin: 'https://site.test' }],
    [403, /other sites/, request, { origin: 'null' }],
    [403, /other sites/, request, { origin: 'http://127.0.0.1:1' }],
    [415, /application\/json/, request, { 'content-type': 'text/plain' }],
    [400, /not valid JSON/, '{"sha256":'],
    [400, /path: is not a known key/, { ...request, path: 'elsewhere.md' }],
    [409, /no question "C-099"/, { ...request, answers: { answers: [{ id: 'C-099', value: 'x' }] } }],
    [413, /16 MB/, { ...request, sha256: 'x'.repeat(16 * 1024 * 1024) }],
  ];
  for (const [status, reason, body, headers] of refusals) {
    const response = await post(saveUrl, body, headers);
    expect([response.status, await response.json()]).toEqual([
      status,
      { kind: 'refused', reason: expect.stringMatching(reason) },
    ]);
  }
  expect(existsSync(sidecar)).toBe(false);
  expect((await post(saveUrl, request, { origin: saveUrl.origin })).status).toBe(200);
  expect(existsSync(sidecar)).toBe(true);
});

test('a body that states no length is limited too', async ({ serve }) => {
  const { saveUrl } = await loadPage((await serve([placePlan().path])).url);
  const body = new Blob([' '.repeat(17 * 1024 * 1024)]).stream();
  const response = await fetch(saveUrl, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
    duplex: 'half',
  });
  expect(response.status).toBe(413);
});

test('nothing is served but the pages of the given reports', async ({ serve }) => {
  const { folder, path } = placePlan({
    'notes.txt': 'private',
    'other.data.json': planRun({ seq: '009' }),
    'inner/run.data.json': planRun({ seq: '010' }),
  });
  const never = ['notes.txt', 'plan.data.json', 'other.html', '../other.html', '..%2Fother.html', '%'];
  for (const [args, page] of [
    [[path], 'plan.html'],
    [[`${folder}/inner`], 'run.html'],
    [[], 'examples/index.json'],
  ]) {
    const url = new URL((await serve(args)).url);
    expect(await statusOf(url, { path: url.pathname + page })).toBe(200);
    for (const name of [...never, '..%2Fcli%2Ffinal-report.cjs', '%2e%2e/notes.txt'])
      expect(await statusOf(url, { path: url.pathname + name }), name).toBe(404);
  }
});

test("a report is served even if its folder is named like one of the server's routes", async ({ serve }) => {
  const names = ['status/run', 'draft/run', 'project/shop/workers/run'];
  const files = names.map((name, index) => [`${name}.data.json`, planRun({ seq: `00${index + 1}` })]);
  const { url } = await serve([tempDir(Object.fromEntries(files))]);
  for (const name of names)
    expect(await (await fetch(`${url}${name}.html`)).text(), name).toContain('Export user response');
});

test('no reply is cached or framed, and the token is no referrer elsewhere', async ({ serve }) => {
  const { url } = await serve([placePlan().path]);
  for (const address of [url, `${url}missing`]) {
    expect(Object.fromEntries((await fetch(address)).headers)).toMatchObject({
      'cache-control': 'no-store',
      'x-frame-options': 'DENY',
      'content-security-policy': "frame-ancestors 'none'",
      'referrer-policy': 'same-origin',
    });
  }
});

test("no other site's window keeps a hold on a served page", async ({ serve }) => {
  const { headers } = await fetch((await serve([placePlan().path])).url);
  expect(headers.get('cross-origin-opener-policy')).toBe('same-origin');
});

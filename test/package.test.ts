import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { publint } from 'publint';
import { beforeAll, expect, test } from 'vitest';
import viteConfig from '../vite.config.js';
import { hookEvent, withMcp } from './support/agents.js';
import { withServers } from './support/open-server.js';
import { tempDir } from './support/temp-dir.js';

const ROOT = resolve(import.meta.dirname, '..');
const PLAN = 'final-report-implementation-planning-001.data.json';

const project = tempDir({ 'package.json': { type: 'module', private: true } });
const installed = join(project, 'node_modules/final-report-viewer');
const bin = join(project, 'node_modules/.bin/final-report');
const run = (command, ...args) =>
  execFileSync(command, args, { cwd: project, encoding: 'utf8', stdio: 'pipe' });

let packed;

beforeAll(() => {
  // From a copy without scripts: packing would build again, while other tests are running what was built.
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const source = tempDir({ 'package.json': manifest, 'test/stray.test.ts': '' });
  for (const name of manifest.files) cpSync(join(ROOT, name), join(source, name), { recursive: true });
  [packed] = JSON.parse(run('npm', 'pack', source, '--json'));
  run('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', `./${packed.filename}`);
  cpSync(join(installed, 'dist/spa/examples', PLAN), join(project, PLAN));
}, 180_000);

test('the package holds the app, the schemas and the examples, and no tests', async () => {
  const paths = packed.files.map(({ path }) => path);
  expect(paths).toEqual(
    expect.arrayContaining([
      'dist/spa/index.html',
      'schemas/report.schema.json',
      `dist/spa/examples/${PLAN}`,
    ]),
  );
  expect(paths.filter((path) => /^(?:test|e2e|src)\/|\.(?:test|spec)\./.test(path))).toEqual([]);
  expect((await publint({ pkgDir: installed, pack: false, level: 'warning' })).messages).toEqual([]);
});

test("a rebuild, as by npm start, empties no folder that holds the library's types", () => {
  const { types } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')).exports['.'];
  const emptied = Object.values(viteConfig.environments).map(({ build }) => `./${build.outDir}/`);
  expect(emptied.filter((folder) => types.startsWith(folder))).toEqual([]);
});

test('the installed command renders and finalizes', () => {
  expect(run(bin, 'render', PLAN)).toBe(`${PLAN.replace('.data.json', '.html')}\n`);
  expect(JSON.parse(run(bin, 'finalize', PLAN, '--json'))).toMatchObject({
    ok: true,
    nextRecommendedPhase: { status: 'blocked' },
  });
});

test('the installed command opens a report, and the app with its examples', () =>
  withServers(async (serve) => {
    const report = await serve([join(project, PLAN)], { run: [bin] });
    expect(await (await fetch(report.url)).text()).toContain('Export user response');
    const app = await serve([], { run: [bin] });
    expect(await (await fetch(new URL('examples/index.json', app.url))).json()).toContainEqual(
      expect.objectContaining({ file: PLAN }),
    );
  }));

test('the installed command draws a plan with a diagram, and takes it from a hook and over MCP', async () => {
  const plan = readFileSync(join(installed, 'dist/spa/examples/round-1/plan.md'), 'utf8');
  writeFileSync(join(project, 'example.md'), plan);
  const page = readFileSync(join(project, run(bin, 'render', 'example.md').trim()), 'utf8');
  expect(/<script[^>]* id="worker:mermaid">([^<]*)/.exec(page)[1].length).toBeGreaterThan(500_000);

  const expectPlanAt = async (url) =>
    expect(await (await fetch(url)).text()).toContain('Rate limits for the public API');
  await withServers(async (serve) => {
    const input = hookEvent(project, 'PermissionRequest', { plan });
    await expectPlanAt((await serve([], { name: 'hook', run: [bin], input })).url);
  });
  await withMcp(async (connect) => {
    const { call } = await connect(project, bin);
    await expectPlanAt(
      (await call('review', { paths: ['example.md'], waitSeconds: 0 })).structuredContent.url,
    );
  });
});

test("the manual's library example runs, and its types check on their own", () => {
  const example = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/library.md'), 'utf8'))[1];
  writeFileSync(join(project, 'example.js'), example);
  expect(run(process.execPath, 'example.js')).toMatch(/^blocked\n---\n.*## C-007\n/s);
  expect(existsSync(join(project, 'plan.html'))).toBe(true);

  writeFileSync(
    join(project, 'example.ts'),
    `${example}\n// @ts-expect-error A path is text.\nloadReport(new Uint8Array(), 1);\n`,
  );
  const nodeTypes = ['--types', 'node', '--typeRoots', join(ROOT, 'node_modules/@types')];
  expect(
    run(
      join(ROOT, 'node_modules/.bin/tsc'),
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      ...nodeTypes,
      'example.ts',
    ),
  ).toBe('');
});

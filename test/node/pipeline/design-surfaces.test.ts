import { expect, test } from 'vitest';
import { detectDesign, surfaceOf } from '../../../src/node/pipeline/design-surfaces.js';
import { planRun } from '../../support/run-plan.js';

test.each([
  ['db/migrations/0142_outbox.rb', 'Schema'],
  ['src/api/schema.ts', 'Schema'],
  ['`src\\Routes\\orders.ts:42`', 'API'],
  ['openapi.yaml', 'API'],
  ['src/Cart.tsx', 'Screen'],
  ['vite.config.ts', 'Configuration'],
  ['.env.example', 'Configuration'],
  ['src/components/cart.test.tsx', undefined],
  ['docs/api/orders.md', undefined],
  ['src/rapid/guide.ts', undefined],
])('%s is %s', (path, surface) => {
  expect(surfaceOf(path)).toBe(surface);
});

test('a surface is covered only if steps touch all of its files', () => {
  const fileStructure = ['a.sql', 'b.sql', 'c.css', 'd.proto'].map((path) => ({ path }));
  const stages = [10, 2].map((stage) => ({ stage, steps: [{ files: ['a.sql', 'd.proto'] }] }));
  expect(
    detectDesign({ implementationPlanning: { directionRealization: { fileStructure }, stages } })
      .designSurfaceCoverage,
  ).toEqual([
    { surface: 'Schema', status: 'partial', stages: [2, 10] },
    { surface: 'API', status: 'covered', stages: [2, 10] },
    { surface: 'Screen', status: 'not-covered', stages: [] },
  ]);
});

test('the command writes the same bytes each time, over nothing but a snapshot, and a stale one is refused', async () => {
  const run = await planRun(['Add it.'], 'src/sum.ts');
  const { reportNarrativePath, designPreparationPath } = run.paths;
  const snapshot = (output) =>
    run.cli(['design-snapshot', '--narrative', reportNarrativePath, '--output', output]);
  expect((await snapshot(designPreparationPath)).stdout).toBe('no-design-inputs\n');
  const before = run.files();
  expect([(await snapshot(designPreparationPath)).status, (await snapshot('brief.md')).status]).toEqual([
    0, 1,
  ]);
  expect(run.changedSince(before)).toEqual([]);

  await run.plan(['Add it.'], 'src/Sum.tsx').verify();
  expect((await run.on('finalize')).stderr).toContain('run "design-snapshot" again');
});

import { expect, test } from 'vitest';
import { exampleRun, MANIFEST, paths, RECORD } from '../../support/run-folder.js';
import { VERIFIER } from '../../support/run-plan.js';

const RUN = ['--run-manifest', MANIFEST];
const spellingsIn = (text) => text.match(/\b(?:1\.10|2\.50|1e3)\b/g);

test('a question keeps the digits of its numbers, from its file to the next run', async () => {
  const run = exampleRun().write(
    'question.json',
    '{"statement": "Which one?", "version": 1.10, "seen": [2.50, {"rows": 1e3}]}',
  );
  await run.cli(['decision', 'add', '--question', 'question.json', ...RUN]);
  await run.cli(['decision', 'resolve', '--clarification-id', 'C-002', '--answer', 'That one.', ...RUN]);
  await run.finalize();
  await run.cli(['decision', 'init', '--ledger', 'next.json', '--carry-in', RECORD]);
  for (const file of [paths.approvalDecisionsPath, RECORD, 'next.json'])
    expect(spellingsIn(run.read(file)), file).toEqual(['1.10', '2.50', '1e3']);
  expect(run.json('next.json').carriedDecisions[0].version).toBe(1.1);
});

test("another program's numbers in team state and convergence state keep their digits", async () => {
  const run = exampleRun()
    .replace(paths.teamStatePath, '"status"', '"version": 1.10, "status"')
    .replace(paths.convergenceStatePath, '{', '{"version": 1.10,');
  await run.cli(['plan-items', 'prepare', ...RUN]);
  await run.cli(['worker-dispatch', '--verifier', VERIFIER, ...RUN]);
  for (const file of [paths.teamStatePath, paths.convergenceStatePath]) {
    expect(run.read(file)).toContain('plan-verifier');
    expect(run.read(file)).toContain('"version": 1.10');
  }
});

test('a correction reads a number as the narrative would', async () => {
  const run = exampleRun();
  run.write('base.md', run.read(paths.reportNarrativePath)).write(
    'ledger.json',
    `{"baseNarrativePath": "base.md", "corrections": [
      {"id": "K-1", "op": "add", "path": "summary[0].version", "replacement": 1.10},
      {"id": "K-2", "op": "add", "path": "summary[0].seen", "replacement": {"rows": [1e3, 7]}},
      {"id": "K-3", "op": "replace", "path": "implementationPlanning.stageMap[0].stage", "replacement": 1.0}
    ]}`,
  );
  await run.cli(['corrections', 'apply', '--corrections', 'ledger.json', ...RUN]);
  await run.finalize();
  const { summary, implementationPlanning } = run.json(RECORD);
  expect(summary[0]).toMatchObject({ version: '1.10', seen: { rows: ['1e3', 7] } });
  expect(implementationPlanning.stageMap[0].stage).toBe(1);
});

import { describe, expect, test } from 'vitest';
import { exampleRun, MANIFEST, RECORD } from '../../../support/run-folder.js';

const RUN = ['--run-manifest', MANIFEST];
const NEXT_LEDGER = 'runs/implementation-planning/state/approval-decisions-002.json';
const REFUSE = ['resolve', '--clarification-id', 'C-001', '--answer', 'Stop.', '--disposition', 'reject'];

async function approvedRun() {
  const run = exampleRun();
  await run.finalize();
  run.write('answers.json', { answers: [{ id: 'C-001', option: 1 }], planDecision: { status: 'approved' } });
  await run.cli(['respond', RECORD, '--answers', 'answers.json']);
  return run;
}

const implement = (run) =>
  run.cli([
    ...'run init --task-key billing/T-42 --task-type implementation --brief brief.md'.split(' '),
    ...['--approved-plan', RECORD],
  ]);

describe.concurrent('before finalize has published it', () => {
  test.each([
    ['a refusal', REFUSE, 'incomplete', /stays blocked.*C-001/],
    ['a new blocker', ['add', '--statement', 'Who pays?', '--blocks', 'approval'], 'none', /have changed/],
  ])('%s in the ledger stops an approved plan', async (_, args, outcome, reason) => {
    const run = await approvedRun();
    expect((await run.cli(['decision', ...args, ...RUN])).status).toBe(0);
    expect(await implement(run)).toMatchObject({ status: 1, stderr: expect.stringMatching(reason) });
    const status = JSON.parse((await run.cli(['run', 'status', '--json', ...RUN])).stdout);
    expect(status.response.outcome).toBe(outcome);
  });

  test('a question that blocks nothing leaves the approval standing', async () => {
    const run = await approvedRun();
    await run.cli(['decision', 'add', '--statement', 'Who pays?', ...RUN]);
    expect((await implement(run)).status).toBe(0);
  });

  test('a refusal is what the next run carries', async () => {
    const run = await approvedRun();
    await run.cli(['decision', ...REFUSE, ...RUN]);
    for (const args of [
      ['init', '--carry-in', RECORD],
      ['carry', '--clarification-id', 'C-001'],
    ]) {
      expect((await run.cli(['decision', ...args, '--ledger', NEXT_LEDGER])).status).toBe(0);
      expect(run.json(NEXT_LEDGER).carriedDecisions).toMatchObject([
        { id: 'C-001', userInput: 'Stop.', disposition: 'reject' },
      ]);
    }
  });
});

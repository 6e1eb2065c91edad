import { describe, expect, test } from 'vitest';
import { readResponse } from '../../../../src/node/agents/read-response.js';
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
    for (const command of [['feedback'], ['review', '--no-browser']]) {
      const { status: exitCode, stdout } = await run.cli([...command, RECORD, '--json']);
      expect([JSON.parse(stdout).outcome, exitCode > 0]).toEqual([outcome, true]);
    }
    expect(readResponse(run.path(RECORD)).value.plan.mayImplement).toBe(false);
  });

  test('a question that blocks nothing leaves the approval standing', async () => {
    const run = await approvedRun();
    await run.cli(['decision', 'add', '--statement', 'Who pays?', ...RUN]);
    expect((await implement(run)).status).toBe(0);
  });

  test('a refused question that the lead has withdrawn is named when the next ledger is made', async () => {
    const run = exampleRun();
    await run.finalize();
    run.write('answers.json', { answers: [{ id: 'C-001', value: 'Stop.', disposition: 'reject' }] });
    await run.cli(['respond', RECORD, '--answers', 'answers.json']);
    await run.cli(['decision', 'resolve', '--clarification-id', 'C-001', '--obsolete', ...RUN]);
    await run.finalize();
    const { stderr } = await run.cli(['decision', 'init', '--carry-in', RECORD, '--ledger', NEXT_LEDGER]);
    expect(stderr).toMatch(/C-001: has been withdrawn, so its answer \(reject\) is not carried/);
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

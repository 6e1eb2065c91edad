import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readResponse } from '../../../../src/node/agents/read-response.js';
import { writeRunAround } from '../../../support/run-around-record.js';
import { exampleRun, paths, RECORD } from '../../../support/run-folder.js';

const NARRATIVE = paths.reportNarrativePath;
const ONLY_ASSEMBLY = ['--only', 'project-activity'];

async function respond(run, record, answers) {
  const { status, stderr } = await run
    .write('answers.json', answers)
    .cli(['respond', record, '--answers', 'answers.json']);
  expect(status, stderr).toBe(0);
}

describe('publishing over a record', () => {
  const historyOf = (run) =>
    Object.entries(run.files())
      .filter(([name]) => name.includes('reports/.history/'))
      .map(([, text]) => text);

  it('keeps the one that a sidecar names, so that the approval stands until the plan changes', async () => {
    const run = exampleRun();
    await run.finalize(...ONLY_ASSEMBLY);
    const approved = run.read(RECORD);
    await respond(run, RECORD, {
      answers: [{ id: 'C-001', option: 1 }],
      planDecision: { status: 'approved' },
    });

    await run.replace(paths.teamStatePath, '84000', '85000').finalize(...ONLY_ASSEMBLY);
    expect(readResponse(run.path(RECORD)).value).toMatchObject({
      standing: 'reassembled',
      plan: { mayImplement: true },
    });

    await run.replace(NARRATIVE, 'at most four', 'at most forty').finalize(...ONLY_ASSEMBLY);
    expect(readResponse(run.path(RECORD)).value).toMatchObject({
      standing: 'changed',
      plan: { approved: false },
    });
    expect(historyOf(run)).toEqual([approved]);
  });

  it("needs --force for another run's, and keeps a copy", async () => {
    const run = exampleRun();
    await run.finalize(...ONLY_ASSEMBLY);
    const theirs = run.read(RECORD);
    expect((await run.manifest({ taskKey: 'billing/T-43' }).finalize(...ONLY_ASSEMBLY)).ok).toBe(false);
    expect(run.read(RECORD)).toBe(theirs);
    expect((await run.finalize(...ONLY_ASSEMBLY, '--force')).ok).toBe(true);
    expect(historyOf(run)).toEqual([theirs]);
  });

  it('never rewrites a 2.0 record, which a 2.0 manifest finalizes as it is', async () => {
    const run = exampleRun();
    await run.finalize(...ONLY_ASSEMBLY);
    const legacy = run.replace(RECORD, '"3.0"', '"2.0"').read(RECORD);
    expect((await run.finalize(...ONLY_ASSEMBLY, '--force')).recovery.issues[0].reason).toContain(
      'never rewritten',
    );
    const result = await run.manifest({ reportContractVersion: '2.0' }).finalize();
    expect(result).toMatchObject({
      ok: true,
      statuses: { 'project-activity': 'skipped', 'record-group-memory': 'ok' },
    });
    expect(run.read(RECORD)).toBe(legacy);
  });
});

describe('a plan that follows an option-selection record', () => {
  const SELECTION =
    'runs/implementation-option-selection/reports/final-report-implementation-option-selection-001.data.json';
  const selection = {
    schemaVersion: '3.0',
    header: { taskKey: paths.taskKey, taskType: 'implementation-option-selection', seq: 1 },
    implementationOptionSelection: {
      mode: 'candidate-comparison',
      recommendedOptionId: 'IO-001',
      rankedOptions: [
        { id: 'IO-001', name: 'Queue', coreMechanism: 'A queue.' },
        { id: 'IO-002', name: 'Outbox', coreMechanism: 'A table.', planningInvariants: ['Same payload.'] },
      ],
    },
  };
  const planned = () =>
    exampleRun().write(SELECTION, selection).manifest({ selectedDirectionPath: SELECTION });
  const select = (run) =>
    respond(run, SELECTION, {
      directionSelection: { optionId: 'IO-002', confirmed: true, constraints: 'Only Postgres.' },
    });

  it('copies the direction that the person confirmed, with their constraints', async () => {
    const run = planned();
    await select(run);
    await run.finalize(...ONLY_ASSEMBLY);
    expect(run.json(RECORD)).toMatchObject({
      clarificationCarryIn: { sourceFile: SELECTION },
      implementationPlanning: {
        directionRealization: {
          coreMechanism: 'A table.',
          planningInvariants: ['Same payload.'],
          userConstraints: ['Only Postgres.'],
        },
      },
    });
  });

  it('never takes the recommendation for a selection', async () => {
    const { recovery } = await planned().finalize(...ONLY_ASSEMBLY);
    expect(recovery.issues).toMatchObject([
      { artifactPath: SELECTION, reason: expect.stringContaining('no direction has been selected') },
    ]);
  });

  it('refuses a selection made before the directions changed', async () => {
    const run = planned();
    await select(run);
    const { recovery } = await run.replace(SELECTION, 'A table.', 'A cron job.').finalize(...ONLY_ASSEMBLY);
    expect(recovery.issues).toMatchObject([{ owner: 'user', fieldPath: 'source-data-sha256' }]);
  });
});

describe('the rerun of a reviewed analysis', () => {
  const FIRST = 'runs/error-analysis/reports/final-report-error-analysis-001.data.json';
  const analysis = (seq, more) => ({
    schemaVersion: '3.0',
    header: { taskKey: 'demo/T-1', taskType: 'error-analysis', seq },
    verdictCard: { finalConclusion: 'A race.' },
    errorAnalysis: { causeCandidates: [{ id: 'EA-001' }, { id: 'EA-002' }] },
    ...more,
  });

  async function rerun(...affectedIds) {
    const rows = affectedIds.map((affectedId) => ({ affectedId, outcome: 'revised' }));
    const { folder, recordPath } = writeRunAround(analysis(2, { analysisReviewResolution: rows }));
    folder.write(FIRST, analysis(1)).manifest({ carryInPath: FIRST });
    await respond(folder, FIRST, {
      analysisReview: { status: 'rejected', affectedIds: ['EA-001', 'EA-002'], reason: 'No proof.' },
    });
    return { ...(await folder.finalize(...ONLY_ASSEMBLY)), recordPath };
  }

  it('has a row for each affected id, and says which the writer passed over', async () => {
    const { stderr, recordPath } = await rerun('EA-002');
    expect(JSON.parse(readFileSync(recordPath, 'utf8')).analysisReviewResolution).toEqual([
      { affectedId: 'EA-002', outcome: 'revised' },
      { affectedId: 'EA-001', outcome: 'not-addressed' },
    ]);
    expect(stderr).toContain('has no row for EA-001');
  });

  it('refuses a second row for an id, and a row for an id that the review does not name', async () => {
    const { recovery } = await rerun('EA-001', 'EA-002', 'EA-001', 'EA-003');
    expect(recovery.issues.map(({ fieldPath }) => fieldPath)).toEqual(
      [2, 3].map((at) => `analysisReviewResolution[${at}].affectedId`),
    );
  });
});

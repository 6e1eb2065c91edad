import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readResponse } from '../../../src/node/agents/read-response.js';
import { consumeResponse } from '../../../src/core/judge/judge.js';
import {
  planRecord,
  question,
  READY,
  recordPath,
  reportOf,
  responseOf,
  sidecarPath,
} from '../../node/pipeline/decisions/sample-task.js';
import { tempDir } from '../../support/temp-dir.js';

const blocker = question('C-001', {
  blocks: 'approval',
  approvalContext: { classification: 'correctness-critical' },
});
const plan = planRecord('001', [blocker, question('C-002')], {
  ...READY,
  stages: [{ id: 'P-1', goal: 'Ship.' }],
});
const approval = { planDecision: { status: 'approved' } };
const answered = { ...approval, answers: [{ id: 'C-001', value: 'Yes.' }] };
const consume = (record, answers) => consumeResponse(reportOf(record), responseOf(record, answers));

test('reframe is not an answer', () => {
  const answers = [
    { id: 'C-001', value: 'No.', disposition: 'reject' },
    { id: 'C-002', value: 'Ask otherwise.', disposition: 'reframe' },
  ];
  expect(consume(plan, { answers })).toMatchObject({
    standing: 'current',
    answered: [{ id: 'C-001' }],
    reframed: [{ id: 'C-002' }],
  });
});

test.each([
  [answered, true, true],
  [approval, true, false],
  [{ ...approval, answers: [{ id: 'C-001', value: 'No.', disposition: 'request-revision' }] }, true, false],
  [{ ...approval, answers: [{ id: 'C-001', disposition: 'reframe' }] }, true, false],
  [{ answers: answered.answers }, false, false],
  [{ ...answered, planDecision: { status: 'rejected', reason: 'No.' } }, false, false],
])('%j: approved %s, may implement %s', (answers, approved, mayImplement) => {
  expect(consume(plan, answers).plan).toMatchObject({ approved, mayImplement });
});

test('a legacy plan is approved with the chosen candidate, or else the recommended one', () => {
  const legacy = planRecord('001', [], {
    optionCandidates: [{ name: 'A' }, { name: 'B\nlater' }],
    recommendedOption: { name: 'A' },
  });
  expect(consume(legacy, approval).plan.implementationOption).toBe('A');
  const other = { planDecision: { status: 'approved', implementationOption: 'B later' } };
  expect(consume(legacy, other).plan.implementationOption).toBe('B\nlater');
  expect(consume(plan, answered).plan.implementationOption).toBeUndefined();
});

test.each([
  ['invalid', (sidecar) => (sidecar.answers[0].disposition = 'accept-risk')],
  ['other-run', (sidecar) => (sidecar.frontmatter.seq = '002')],
  ['changed', (sidecar) => delete sidecar.frontmatter['source-data-sha256']],
])('nothing counts in a sidecar that is %s', (standing, edit) => {
  const { sidecar } = responseOf(plan, answered);
  edit(sidecar);
  const consumed = consumeResponse(reportOf(plan), { sidecar });
  expect(consumed).toMatchObject({
    standing,
    answered: [],
    issues: [{ owner: 'user' }],
    plan: { approved: false },
  });
  expect(consumed.planDecision).toBeUndefined();
});

describe('after reassembly', () => {
  const history = `runs/implementation-planning/reports/.history/final-report-implementation-planning-001.${reportOf(plan).sha256}.json`;
  function after(change, files = { [history]: plan }) {
    const record = structuredClone(plan);
    change(record);
    const root = tempDir({
      ...files,
      [recordPath('001')]: record,
      [sidecarPath('001')]: responseOf(plan, answered).text,
    });
    return readResponse(join(root, recordPath('001'))).value;
  }
  const addActivity = (record) => {
    record.agentActivity = [{ id: 'A-001' }];
    record.implementationPlanning.stages[0].activityRefs = ['A-001'];
  };

  test.each([
    ['a new activity', addActivity],
    [
      'a resolved question',
      (record) => Object.assign(record.clarificationItems[0], { status: 'resolved', userInput: 'Yes.' }),
    ],
  ])('an approval stands through %s', (_, change) => {
    expect(after(change)).toMatchObject({ standing: 'reassembled', plan: { mayImplement: true } });
  });

  test.each([
    [(record) => (record.implementationPlanning.stages[0].goal = 'Drop.'), /the plan has changed/],
    [(record) => (record.clarificationItems[1].statement = 'Other?'), /the questions have changed/],
    [(record) => record.clarificationItems.push(question('C-003')), /the questions have changed/],
  ])('it falls with %s', (change, reason) => {
    const { standing, plan, issues } = after(change);
    expect([standing, plan.approved, plan.mayImplement]).toEqual(['changed', false, false]);
    expect(issues[0].reason).toMatch(reason);
  });

  test('it falls when the kept record is missing, or is not the one named', () => {
    expect(after(addActivity, {}).standing).toBe('changed');
    expect(after(addActivity, { [history]: { ...plan, extra: 1 } }).standing).toBe('changed');
  });

  test('the gate is that of the new record', () => {
    const abort = (record) =>
      (record.implementationPlanning.planBodyVerification = { gateResult: 'aborted-non-result' });
    expect(after(abort).plan).toMatchObject({
      approved: true,
      mayImplement: false,
      reason: expect.stringContaining('not verified'),
    });
  });
});

test('with no sidecar nothing is approved, and one that is named must exist', () => {
  const path = join(tempDir({ [recordPath('001')]: plan }), recordPath('001'));
  expect(readResponse(path).value).toMatchObject({
    standing: 'absent',
    plan: { approved: false, gate: { blockingIds: ['C-001'] } },
  });
  expect(readResponse(path, `${path}.md`).ok).toBe(false);
});

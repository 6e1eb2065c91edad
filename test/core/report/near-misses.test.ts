import { expect, test } from 'vitest';
import { checkRecord } from '../../../src/core/report/checks.js';
import { evaluateGate, gateInputsOf } from '../../../src/core/report/gate.js';
import { loadReport } from '../../../src/core/report/load.js';
import { barredDispositions } from '../../../src/core/report/questions.js';
import { planRecord, question, READY } from '../../node/pipeline/decisions/sample-task.js';
import { bytesOf, reportOf } from '../../support/reports.js';

const isOpen = (record) => evaluateGate(gateInputsOf(reportOf(record).record)).open;
const asking = (more) => planRecord('001', [question('C-001', more)]);

test.each([
  'plan-approval',
  'Approval ',
  'plan_approval',
  'approve',
  'aproval',
  'implementation',
  'blocking',
])('blocks: %s shuts the gate', (blocks) => expect(isOpen(asking({ blocks }))).toBe(false));

test.each(['none', 'next-phase', '', null])('blocks: %s leaves it open', (blocks) =>
  expect(isOpen(asking({ blocks }))).toBe(true),
);

test.each([
  ['correctness_critical', ['select', 'accept-risk']],
  ['Correctness Critical', ['select', 'accept-risk']],
  ['critical', ['select', 'accept-risk']],
  ['non-critical-dissent', ['select']],
  ['noncritical_dissent', ['select']],
  ['user-decision', []],
])('the classification %s bars %j', (classification, barred) => {
  expect(barredDispositions({ approvalContext: { classification } })).toEqual(barred);
});

test.each([
  [{ ...planRecord('001'), clarification_items: [] }, 'clarification_items', 'clarificationItems'],
  [asking({ block: 'approval' }), 'clarificationItems[0].block', 'blocks'],
  [asking({ blocking: true }), 'clarificationItems[0].blocking', 'blocks'],
  [
    asking({ approvalContext: { blocks: 'approval' } }),
    'clarificationItems[0].approvalContext.blocks',
    'blocks',
  ],
  [
    asking({ classification: 'correctness-critical' }),
    'clarificationItems[0].classification',
    'approvalContext.classification',
  ],
  [
    { ...planRecord('001'), clarificationItems: undefined, clarifications: [] },
    'clarifications',
    'clarificationItems',
  ],
  [asking({ approval_context: {} }), 'clarificationItems[0].approval_context', 'approvalContext'],
  [
    planRecord('001', [], { ...READY, planBodyVerification: { gate_result: 'aborted-non-result' } }),
    'implementationPlanning.planBodyVerification.gate_result',
    'gateResult',
  ],
])('a misspelt key that would open the gate is refused by name: %#', (record, fieldPath, key) => {
  expect(loadReport(bytesOf(record), 'r.json').issues).toMatchObject([
    { fieldPath, reason: `is not a known key; write ${key}` },
  ]);
});

test('letter case in an enum makes no difference', () => {
  const row = question('C-001', {
    blocks: 'approval',
    status: 'Answered',
    userInput: 'Yes.',
    disposition: 'SELECT',
  });
  const plan = {
    planningContract: 'Selected-Direction',
    outcome: 'Plan-Ready',
    planBodyVerification: { gateResult: 'Passed' },
  };
  expect(isOpen(planRecord('001', [row], plan))).toBe(true);
  expect(isOpen(planRecord('001', [{ ...row, disposition: 'Reject' }], plan))).toBe(false);
});

test('a Markdown plan passes the checks whatever it says', () => {
  const text = '# None\n\n## Open questions\n\n- Is F-001 real?\n- null\n';
  const { record, path } = loadReport(bytesOf(text), 'plan.md').value;
  expect(record.clarificationItems).toHaveLength(2);
  expect(checkRecord(record, path)).toEqual([]);
});

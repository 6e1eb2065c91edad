import { expect, test } from 'vitest';
import { responseModelOf } from '../../../src/core/response/model.js';
import { respond } from '../../../src/core/response/respond.js';
import { caseRecord, reportOf } from '../../support/reports.js';

const answer = (name, answers) =>
  respond(responseModelOf(reportOf(caseRecord(name))), answers, new Date('2026-05-17T10:00:00.900Z'));

test.each([
  ['plan', { answers: [{ id: 'C-002', option: 1, value: 'Both.' }] }, 'answers[0].value'],
  ['plan', { answers: [{ id: 'C-002', option: [1, 2] }] }, 'answers[0].option'],
  ['plan', { planDecision: { status: 'rejected' } }, 'planDecision.reason'],
  ['plan', { answers: [{ id: 'C-002', option: 3 }] }, 'answers[0].option'],
  ['plan', { answers: [{ id: 'C-002', option: 1, disposition: 'reject' }] }, 'answers[0].disposition'],
  ['plan', { answers: [{ id: 'C-001', disposition: 'reject' }] }, 'answers[0].value'],
  ['plan', { answers: [{ id: 'C-001' }, { id: 'C-001', value: 'a' }] }, 'answers[1].id'],
  ['plan', { answers: [{ id: 'C-001', vaule: 'a' }] }, 'answers[0].vaule'],
  ['plan', { plandecision: {} }, 'plandecision'],
  ['plan', { planDecision: { reason: 'No verdict.' } }, 'planDecision.status'],
  ['plan', { frontmatter: { 'source-data-sha256': '0'.repeat(64) } }, 'frontmatter.source-data-sha256'],
  ['plan', { frontmatter: { seq: '003' } }, 'frontmatter.source-data-sha256'],
  ['plan', { frontmatter: { 'task-key': 'other/T-2' } }, 'frontmatter.task-key'],
  [
    'legacy-plan',
    { planDecision: { status: 'approved', implementationOption: 'Neither' } },
    'planDecision.implementationOption',
  ],
  [
    'analysis',
    { analysisReview: { status: 'accepted', affectedIds: ['EA-009'] } },
    'analysisReview.affectedIds',
  ],
  ['analysis', { analysisReview: { additionalEvidence: 'No verdict.' } }, 'analysisReview.status'],
  ['directions', { directionSelection: { constraints: 'No pick.' } }, 'directionSelection.optionId'],
  [
    'directions',
    { directionSelection: { optionId: 'IO-001', optionName: 'Other', confirmed: true } },
    'directionSelection.optionName',
  ],
])('%s refuses %j at %s', (name, answers, fieldPath) => {
  expect(answer(name, answers).issues).toMatchObject([{ severity: 'error', fieldPath }]);
});

test('a closed row is left out, and a blocked approval is written, each with a warning', () => {
  const { value } = answer('plan', {
    answers: [
      { id: 'C-004', value: 'a' },
      { id: 'C-002', option: 1 },
    ],
    planDecision: { status: 'approved' },
  });
  expect(value.warnings.map(({ reason }) => reason)).toEqual([
    'C-004 is resolved, so its answer is left out',
    'the approval is recorded, but the plan stays blocked: C-006 blocks approval',
  ]);
  expect(value.text).toContain('created-at: 2026-05-17T10:00:00Z\n');
  expect(value.sidecar).toMatchObject({ answers: [{ id: 'C-002' }], planDecision: { status: 'approved' } });
});

test('null stands for a key that is left out', () => {
  const { value } = answer('plan', {
    answers: [{ id: 'C-001', value: 'Once', option: null, disposition: null, rationale: null }],
    planDecision: { status: 'approved', reason: null },
    analysisReview: null,
  });
  expect(value.sidecar).toMatchObject({ answers: [{ value: 'Once' }], planDecision: { reason: '' } });
});

test('an answer that sends the plan back is the reason', () => {
  const { value } = answer('plan', {
    answers: [{ id: 'C-006', option: 1 }],
    planDecision: { status: 'revision-requested' },
  });
  expect(value.sidecar.planDecision.reason).toBe('See the answer to C-006.');
});

test('a barred option is refused also among several, where a stricter one hides its disposition', () => {
  const record = caseRecord('plan');
  Object.assign(record.clarificationItems[5], { multiple: true }).options[1].disposition = 'accept-risk';
  const { issues } = respond(
    responseModelOf(reportOf(record)),
    { answers: [{ id: 'C-006', option: [1, 2] }] },
    new Date(0),
  );
  expect(issues).toMatchObject([{ reason: 'the classification of C-006 bars accept-risk' }]);
});

import { expect, test } from 'vitest';
import { checkRecord } from '../../../src/core/report/checks.js';
import { caseRecord, reportOf } from '../../support/reports.js';

function issuesAfter(change, name = 'plan') {
  const record = caseRecord(name);
  change(record);
  return checkRecord(reportOf(record).record, 'r.json').map(
    ({ severity, fieldPath }) => `${severity} ${fieldPath}`,
  );
}

const evidence = { primary: [{ id: 'E-001', sourceItems: ['codex:F-001'] }] };

test.each(['plan', 'legacy-plan', 'analysis', 'directions', 'preselected'])('%s has no issue', (name) => {
  expect(issuesAfter(() => undefined, name)).toEqual([]);
});

test('a null literal is a fault, except as an answer', () => {
  const issues = issuesAfter((record) => {
    record.extra = { a: 'None', b: ['NaN'], c: 'none', d: null, e: 'None of them', answer: 'null' };
    record.clarificationItems[1].options[0].answer = 'None';
    record.clarificationItems[3].userInput = 'null';
  });
  expect(issues).toEqual(['error extra.a', 'error extra.b[0]', 'error extra.answer']);
});

test('a citation is a row, a path:line or a finding', () => {
  const evidenceRefs = [
    'E-001',
    'src/a.ts:4',
    'a.py:4-9',
    'F-001',
    'E-404',
    'the logs',
    'F-002',
    'https://a.example:80',
  ];
  expect(issuesAfter((record) => Object.assign(record, { evidence, x: { evidenceRefs } }))).toEqual([
    'error x.evidenceRefs[4]',
    'error x.evidenceRefs[5]',
    'warning x.evidenceRefs[6]',
    'error x.evidenceRefs[7]',
  ]);
});

test('a citation that is not text is a fault', () => {
  expect(issuesAfter((record) => (record.x = { evidenceRefs: [3, { id: 'none' }, null] }))).toEqual([
    'error x.evidenceRefs[0]',
    'error x.evidenceRefs[1]',
  ]);
});

test('a finding that no row carries is a fault in a sentence', () => {
  const x = ['See F-001.', 'See F-002.', 'See `F-002`, codex:F-002 and UTF-008.', 'F-003에서 확인'];
  expect(issuesAfter((record) => Object.assign(record, { evidence, x }))).toEqual([
    'error x[1]',
    'error x[3]',
  ]);
});

test('a carried question, and what a person wrote, never fail a later run', () => {
  const carried = {
    id: 'C-001',
    kind: 'decision',
    status: 'answered',
    carriedFrom: 'a.json',
    statement: 'Is F-009 real?',
  };
  const clarificationItems = [{ ...carried, userInput: 'Like F-008.', userRationale: 'None' }];
  expect(issuesAfter((record) => Object.assign(record, { clarificationItems }), 'analysis')).toEqual([]);
});

test('the rules for questions', () => {
  const issues = issuesAfter((record) => {
    const [first, second, , , fifth, sixth] = record.clarificationItems;
    record.agentActivity = [{ id: 'A-001' }];
    record.summary = [{ id: 'A-001' }];
    first.resolution = { checkRefs: ['A-001', 'A-002', 'C-002'] };
    delete second.options[0].reach;
    second.approvalContext.planItemIds = ['P-Step-1'];
    fifth.carriedFrom = 'earlier.data.json';
    sixth.options[0].disposition = 'accept-risk';
  });
  expect(issues).toEqual([
    'error summary[0].id',
    'error clarificationItems[0].resolution.checkRefs[1]',
    'error clarificationItems[0].resolution.checkRefs[2]',
    'error clarificationItems[1].options[0].reach',
    'error implementationPlanning.supersessionLedger',
    'error clarificationItems[5].options[0].disposition',
    'error clarificationItems[1].approvalContext.planItemIds[0]',
  ]);
});

test('a 2.0 option needs only its answer', () => {
  expect(
    issuesAfter((record) => (record.clarificationItems[0].options = [{ answer: 'Yes' }]), 'legacy-plan'),
  ).toEqual([]);
});

test('stages: a missing one, a circle, and a wrong step count', () => {
  const stageMap = [
    { stage: 1, dependsOn: [3], stepCount: 2 },
    { stage: 2, dependsOn: ['1', 9] },
    { stage: 3, dependsOn: [2] },
    { stage: 4, dependsOn: [4, 1] },
  ];
  const issues = issuesAfter((record) =>
    Object.assign(record.implementationPlanning, { stageMap, stages: [{ stage: 1, steps: ['a'] }] }),
  );
  expect(issues).toEqual(
    ['[0].stepCount', '[1].dependsOn[1]', '[1].dependsOn[0]', '[3].dependsOn[0]'].map(
      (at) => `error implementationPlanning.stageMap${at}`,
    ),
  );
});

test('a very long chain of stages is no circle', () => {
  const stageMap = Array.from({ length: 20_000 }, (_, stage) => ({
    stage,
    dependsOn: stage < 19_999 ? [stage + 1] : [],
  }));
  expect(issuesAfter((record) => Object.assign(record.implementationPlanning, { stageMap }))).toEqual([]);
});

test.each([
  [{ expectedChangeAreas: ['The payment worker', 'Node.js services', 'src/payments/', 'CI/CD'] }, undefined],
  [{ expectedVerification: ['The retry tests stay green', 'pytest coverage does not drop'] }, undefined],
  [{ expectedChangeAreas: ['Edit src/pay/charge.ts.'] }, 'expectedChangeAreas[0]'],
  [{ expectedChangeAreas: ['charge.py'] }, 'expectedChangeAreas[0]'],
  [{ expectedVerification: ['Run `npm test -- pay`'] }, 'expectedVerification[0]'],
  [{ stages: ['one'] }, 'stages'],
  [{ files: ['a'] }, 'files'],
  [{ testCommands: ['a'] }, 'testCommands'],
])('a direction with %j is too precise at %s', (fields, at) => {
  const issues = issuesAfter(
    (record) => Object.assign(record.implementationOptionSelection.rankedOptions[1], fields),
    'directions',
  );
  expect(issues).toEqual(at ? [`error implementationOptionSelection.rankedOptions[1].${at}`] : []);
});

test('an option needs more than its answer only in the known task types', () => {
  const withPlainOption = (taskType) => (record) => {
    record.header.taskType = taskType;
    record.clarificationItems = [
      {
        id: 'C-001',
        kind: 'decision',
        status: 'open',
        statement: 'Which regions?',
        multiple: true,
        options: [{ answer: 'Europe', rationale: 'Most customers are there.' }, { answer: 'Asia' }],
      },
    ];
  };
  expect(issuesAfter(withPlainOption('question'), 'analysis')).toEqual([]);
  expect(issuesAfter(withPlainOption('error-analysis'), 'analysis')).toContain(
    'error clarificationItems[0].options[0].reach',
  );
});

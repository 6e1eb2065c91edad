import { expect, test } from 'vitest';
import { checkNarrative } from '../../../../src/node/pipeline/narrative/check.js';
import { parseNarrative } from '../../../../src/node/pipeline/narrative/parse.js';
import { withLines } from '../../../../src/node/pipeline/narrative/source-lines.js';
import { withStepCounts } from '../../../../src/node/pipeline/narrative/step-counts.js';
import { writeNarrative } from '../../../../src/node/pipeline/narrative/write.js';

const origin = { owner: 'report-writer', artifactPath: 'narrative.md' };
const faultsOf = (values) =>
  checkNarrative({ verdictCard: {}, ...values }, origin).map(
    ({ fieldPath, reason }) => `${fieldPath} ${reason}`,
  );

test.each([
  [{ tokenUsage: {} }, 'tokenUsage belongs to runtime'],
  [{ clarificationItems: [{ approvalContext: {} }] }, 'clarificationItems belongs to lead'],
  [{ header: { seq: 3 } }, 'header.seq belongs to report-assembly'],
  [{ planBodyVerification: {} }, 'planBodyVerification belongs to convergence-engine'],
  [{ summary: [{ approvalContext: {} }] }, 'summary[0].approvalContext belongs to lead'],
  [{ summary: [{ activityRefs: ['A-009'] }] }, 'summary[0].activityRefs belongs to report-assembly'],
  [
    { implementationPlanning: { planBodyVerification: { gateResult: 'fine' } } },
    'implementationPlanning.planBodyVerification belongs to convergence-engine',
  ],
])("%j is one fault: another owner's field", (values, fault) => {
  expect(faultsOf(values)).toEqual([`${fault}, not to the narrative; remove it`]);
});

test('the stage map and the stages must match one to one', () => {
  const plan = { stageMap: [{ stage: 1 }, { stage: 2 }], stages: [{ stage: 1 }, { stage: 1 }, { stage: 3 }] };
  expect(faultsOf({ implementationPlanning: plan })).toEqual([
    'implementationPlanning.stageMap[1].stage stage 2 has no row in stages',
    'implementationPlanning.stages[1].stage stage 1 is ambiguous: stages[0] has that number too',
    'implementationPlanning.stages[2].stage stage 3 has no row in stageMap',
  ]);
});

test('a step count comes from the one stage of that number', () => {
  const stageMap = [{ stage: 2, stepCount: 9 }, { stage: 1 }, { stage: 3, stepCount: 9 }];
  const stages = [1, 2, 3, 3].map((stage) => ({ stage, steps: Array(stage).fill({}) }));
  const derived = withStepCounts({ implementationPlanning: { stageMap, stages } });
  expect(derived.implementationPlanning.stageMap.map((row) => row.stepCount)).toEqual([2, 1, 9]);
  expect(stageMap[0].stepCount).toBe(9);
});

test('a fault has the line of its field, or of the row that lacks it', () => {
  const text = writeNarrative({
    verdictCard: { approvalRequired: 'no' },
    followUpTasks: [{ id: 'FU-1' }, { title: 'x' }],
  });
  const narrative = parseNarrative(text, origin).value;
  expect(withLines(checkNarrative(narrative.values, origin), narrative)).toMatchObject([
    { fieldPath: 'verdictCard.approvalRequired', reason: 'must be true or false, but is "no" (line 4)' },
    { fieldPath: 'followUpTasks[1].id', reason: 'is required, but missing (line 11)' },
  ]);
});

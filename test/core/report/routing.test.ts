import { expect, test } from 'vitest';
import { evaluateGate, gateInputsOf } from '../../../src/core/report/gate.js';
import { nextRecommendedPhase } from '../../../src/core/report/routing.js';

const run = (taskType, fields = {}) => ({
  schemaVersion: '3.0',
  header: { taskKey: 'k', taskType },
  ...fields,
});
const plan = (fields, row) =>
  run('implementation-planning', {
    implementationPlanning: { planningContract: 'selected-direction', outcome: 'plan-ready', ...fields },
    clarificationItems: row ? [{ id: 'C-001', blocks: 'Approval', ...row }] : [],
  });
const selection = (routing) =>
  run('implementation-option-selection', { implementationOptionSelection: { routing } });
const verified = (target) =>
  run('final-verification', { finalVerification: { routingRecommendation: { target, rationale: 'Why.' } } });

test.each([
  [
    run('error-analysis', {
      errorAnalysis: { routing: { nextTaskType: 'implementation', rationale: 'Why.' } },
    }),
    'implementation',
    'ready',
    'Why.',
  ],
  [verified('release-handoff(stage-group)'), 'release-handoff', 'ready', 'Why.'],
  [verified('done'), '', 'terminal', 'Why.'],
  [selection('implementation-planning'), 'implementation-planning', 'ready', ''],
  [selection('pending-direction-selection'), '', 'pending', ''],
  [selection('blocked'), '', 'blocked', ''],
  [run('error-analysis'), '', 'pending', ''],
  [run('constructor'), '', 'pending', ''],
  [run('release-handoff'), '', 'terminal', ''],
])('routing %#: $1 $2', (record, phase, status, rationale) => {
  expect(nextRecommendedPhase(record)).toEqual({ phase, status, rationale });
});

test.each([
  [{}, 'ready'],
  [{ planningContract: undefined, outcome: undefined }, 'ready'],
  [{ planBodyVerification: { gateResult: 'blocked-by-disagreement' } }, 'ready'],
  [{ outcome: 'direction-invalidated' }, 'implementationPlanning.outcome'],
  [{ outcome: undefined }, 'implementationPlanning.outcome'],
  [{ planBodyVerification: { gateResult: 'aborted-non-result' } }, 'gateResult'],
  [{ planBodyVerification: { gateResult: 'Passed' } }, 'gateResult'],
  [{ planBodyVerification: 'passed' }, 'planBodyVerification'],
  [{ supersessionLedger: { 'C-001': true } }, 'supersessionLedger'],
  [{ supersessionLedger: ['C-001'] }, 'supersessionLedger[0]'],
])('a plan with %j: %s', (fields, expected) => {
  const blocked = { phase: '', status: 'blocked', rationale: expect.stringContaining(expected) };
  expect(nextRecommendedPhase(plan(fields))).toMatchObject(
    expected === 'ready' ? { phase: 'implementation', status: 'ready' } : blocked,
  );
});

const LEDGER = { supersessionLedger: [{ clarificationId: 'C-001' }] };

test.each([
  [{ status: 'open' }, {}, undefined, true],
  [{ status: 'open' }, LEDGER, undefined, true],
  [{ status: 'open', blocks: 'next-phase' }, {}, undefined, false],
  [{ status: 'obsolete', disposition: 'reject' }, {}, undefined, false],
  [{ status: 'answered' }, {}, undefined, false],
  [{ status: 'answered', disposition: 'accept-risk' }, {}, undefined, false],
  [{ status: 'answered', disposition: 'reframe' }, {}, undefined, true],
  [{ status: 'resolved', disposition: 'request-revision' }, {}, undefined, true],
  [{ status: 'answered', disposition: 'reject' }, LEDGER, undefined, false],
  [{ status: 'open' }, {}, 'select', false],
  [{ status: 'open' }, {}, 'reframe', true],
  [{ status: 'answered' }, LEDGER, 'reject', true],
  [{ status: 'resolved', disposition: 'reject' }, {}, 'answer', true],
])('the row %j, with %j and the new answer %s, blocks: %s', (row, fields, disposition, blocks) => {
  const gate = evaluateGate(
    gateInputsOf(plan(fields, row)),
    disposition ? [{ id: 'C-001', disposition }] : [],
  );
  expect(gate).toEqual({ open: !blocks, stops: [], blockingIds: blocks ? ['C-001'] : [] });
});

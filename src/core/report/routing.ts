import { childOf, textOf } from '../json/json-value.js';
import { describeGate, evaluateGate, gateInputsOf } from './gate.js';
import { isKnownTaskType, type ReportRecord } from './record.js';

export interface NextPhase {
  /** Empty unless the status is `ready`. */
  phase: string;
  status: 'ready' | 'pending' | 'blocked' | 'terminal';
  rationale: string;
}

/** For the task types whose writer names the next phase: the block, its field, and the key of the target. */
const AUTHORED = new Map([
  ['requirements-discovery', ['requirementsDiscovery', 'routing', 'nextTaskType'] as const],
  ['error-analysis', ['errorAnalysis', 'routing', 'nextTaskType'] as const],
  ['implementation', ['implementation', 'routingRecommendation', 'target'] as const],
  ['final-verification', ['finalVerification', 'routingRecommendation', 'target'] as const],
]);

const notReady = (status: NextPhase['status'], rationale = ''): NextPhase => ({
  phase: '',
  status,
  rationale,
});

function toward(target: string, rationale: string): NextPhase {
  if (target === 'done') return notReady('terminal', rationale);
  if (target === 'blocked') return notReady('blocked', rationale);
  // In `release-handoff(stage-group)`, the brackets narrow the scope; they are no part of the task type.
  const phase = /^([a-z0-9-]+)(?:\([^()]*\))?$/.exec(target)?.[1];
  return phase ? { phase, status: 'ready', rationale } : notReady('pending', rationale);
}

function afterSelection(record: ReportRecord): NextPhase {
  const word = textOf(record.implementationOptionSelection?.routing).toLowerCase();
  return word === 'blocked' || isKnownTaskType(word) ? toward(word, '') : notReady('pending');
}

function afterPlan(record: ReportRecord): NextPhase {
  const gate = evaluateGate(gateInputsOf(record));
  if (!gate.open) return notReady('blocked', `The plan cannot be approved yet: ${describeGate(gate)}.`);
  if (!record.implementationPlanning) return notReady('pending');
  return toward('implementation', 'Nothing blocks the plan; implementation can start once it is approved.');
}

/** What comes after this run. It is computed from the record, never written by hand. */
export function nextRecommendedPhase(record: ReportRecord): NextPhase {
  const { taskType } = record.header;
  if (taskType === 'implementation-planning') return afterPlan(record);
  if (taskType === 'implementation-option-selection') return afterSelection(record);
  if (taskType === 'release-handoff') return notReady('terminal');

  const authored = AUTHORED.get(taskType);
  if (!authored) return notReady('pending');
  const [block, field, targetKey] = authored;
  const routing = childOf(record[block], field);
  return toward(textOf(childOf(routing, targetKey)).toLowerCase(), textOf(childOf(routing, 'rationale')));
}

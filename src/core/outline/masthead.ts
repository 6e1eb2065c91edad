import { fieldNames } from '../labels/field-names.js';
import type { Label } from '../labels/label.js';
import { gateInKorean, phaseTitle } from '../labels/phases.js';
import { evaluateGate, gateInputsOf } from '../report/gate.js';
import type { Report } from '../report/load.js';
import { isPlan } from '../report/record.js';
import { type NextPhase, nextRecommendedPhase } from '../report/routing.js';
import { type Block, fact, facts, present, type Text } from './block.js';
import { type Fields, isScalar } from './fields.js';
import { factOf } from './generic.js';
import { isFilled, isOneLine, takeText } from './text.js';

export interface Masthead {
  /** The report's own title, or one made from its phase and task. */
  title: Text | Label;
  facts: Block[];
  verdict: { token?: Text; blocks: Block[] };
  /** A `rationale` is the writer's, and a field of the report. A plan has none; its `gate` is put in our words. */
  next: Omit<NextPhase, 'rationale'> & { rationale?: Text; gate?: Label };
}

const ROUTING_FIELDS = [
  ['requirementsDiscovery', 'routing', 'nextTaskType'],
  ['errorAnalysis', 'routing', 'nextTaskType'],
  ['implementation', 'routingRecommendation', 'target'],
  ['finalVerification', 'routingRecommendation', 'target'],
] as const;

function nextOf(root: Fields, report: Report): Masthead['next'] {
  const { rationale, ...next } = nextRecommendedPhase(report.record);
  for (const [block, key, targetKey] of ROUTING_FIELDS) {
    const routing = root.open(block).open(key);
    const authored = takeText(routing, 'rationale', (value) => value === rationale && isFilled(value));
    if (!authored) continue;
    routing.take(targetKey, (value) => value === next.phase);
    return { ...next, rationale: authored };
  }
  if (!isPlan(report.record) || !rationale) return next;
  const { stops, blockingIds } = evaluateGate(gateInputsOf(report.record));
  return {
    ...next,
    gate: {
      en: rationale,
      ko: gateInKorean(
        blockingIds,
        stops.map(({ fieldPath, found }) => `${fieldPath}: ${found}`),
      ),
    },
  };
}

export function takeMasthead(root: Fields, report: Report): Masthead {
  const header = root.open('header');
  const verdict = root.open('verdictCard');
  const scalars = (from: Fields, keys: string[], fits = isScalar) =>
    present(...keys.map((key) => from.take(key, fits))).map(factOf);
  const phase = phaseTitle(report.taskType);
  const run: Text = { kind: 'text', path: 'header.seq', text: report.seq, form: 'number' };
  header.take('seq', (value) => report.seq.endsWith(String(value)));
  return {
    title: takeText(header, 'title') ?? {
      en: `${phase.en}: ${report.taskKey}`,
      ko: `${phase.ko}: ${report.taskKey}`,
    },
    facts: facts('line', [
      // An agent's questions are no phase, so their type is left to “About this report”.
      ...scalars(header, report.taskType === 'question' ? ['taskKey'] : ['taskKey', 'taskType']),
      fact(fieldNames.seq, run),
      ...scalars(header, ['createdAt'], isOneLine),
      ...scalars(verdict, ['approvalRequired'], (value) => typeof value === 'boolean'),
    ]),
    verdict: {
      token: takeText(verdict, 'verdictToken', isOneLine),
      blocks: [
        ...present(takeText(verdict, 'finalConclusion', isScalar) ?? takeText(root, 'verdictCard')),
        ...facts('stack', scalars(verdict, ['direction', 'nextStep', 'approvalRequired'])),
      ],
    },
    next: nextOf(root, report),
  };
}

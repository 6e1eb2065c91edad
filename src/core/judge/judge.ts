// The one judge of what a response means. Every command, the index and the library go through `consumeResponse`.
import { fault, warning, type Issue } from '../json/issue.js';
import { letsWorkProceed } from '../report/dispositions.js';
import { describeGate, evaluateGate, gateInputsOf, type Gate } from '../report/gate.js';
import { questionsOf } from '../report/record.js';
import type { Report } from '../report/report.js';
import { fitOf } from '../response/frontmatter.js';
import { responseModelOf, type PlanModel } from '../response/model.js';
import { userOrigin } from '../response/read-sidecar.js';
import { validateResponse } from '../response/validate.js';
import { countsAsAnswered, type Answer, type Decisions, type SidecarBody } from '../sidecar/sidecar.js';
import { asInline } from '../sidecar/text.js';
import { byId, latestAnswerOf, shownVersionOf, type ResponseSource } from './bound-answers.js';
import { differenceBetween } from './subject.js';

export type { ResponseSource };

/**
 * How a sidecar relates to a report. Only `current` (the same bytes) and `reassembled` (other bytes, with
 * the same plan and questions) let anything in it count.
 */
export type Standing = 'current' | 'reassembled' | 'absent' | 'changed' | 'other-run' | 'invalid';

export interface PlanOutcome {
  /** The person approved this very plan. */
  approved: boolean;
  /** On an approved legacy plan: the chosen candidate, or else the recommended one. */
  implementationOption?: string;
  gate: Gate;
  /** Approved, and the gate is open. Neither is enough alone. */
  mayImplement: boolean;
  reason: string;
}

/** What the next run may take from a person's response. */
export interface ConsumedResponse extends Decisions {
  standing: Standing;
  /** Why the sidecar does not stand. */
  issues: Issue[];
  /** What is worth knowing about one that does. */
  warnings: Issue[];
  answered: Answer[];
  /** Written in the sidecar, but to be asked again. */
  reframed: Answer[];
  /** On a plan only. */
  plan?: PlanOutcome;
}

interface Judgement {
  standing: Standing;
  issues?: Issue[];
  warnings?: Issue[];
  /** Both are present when the response stands. */
  body?: SidecarBody;
  shown?: Report;
}

export function stands({ standing }: Pick<ConsumedResponse, 'standing'>): boolean {
  return standing === 'current' || standing === 'reassembled';
}

function judge(report: Report, source: ResponseSource): Judgement {
  const origin = userOrigin(source.path ?? 'sidecar');
  const fit = fitOf(source.sidecar.frontmatter, report);
  const shown = shownVersionOf(report, source) ?? report;
  if (fit.kind !== 'current') {
    const refusal = (reason: string): Issue[] => [fault(origin, fit.key, reason)];
    if (fit.kind === 'other-run') return { standing: 'other-run', issues: refusal(fit.reason) };
    if (shown === report) return { standing: 'changed', issues: refusal(fit.reason) };
    const difference = differenceBetween(shown, report);
    const reason = `names an earlier version of the report, and ${difference} since`;
    if (difference) return { standing: 'changed', issues: refusal(reason) };
  }

  const { body, problems, warnings } = validateResponse(responseModelOf(shown), source.sidecar);
  const issues = problems.map(({ fieldPath, reason }) => fault(origin, fieldPath, reason));
  if (issues.length > 0) return { standing: 'invalid', issues };
  return {
    standing: shown === report ? 'current' : 'reassembled',
    warnings: warnings.map(({ fieldPath, reason }) => warning(origin, fieldPath, reason)),
    body,
    shown,
  };
}

function latestAnswersOf(report: Report, shown: Report, exported: Answer[]): Answer[] {
  if (shown === report) return exported;
  const rows = byId(questionsOf(shown.record));
  const given = byId(exported);
  return questionsOf(report.record).flatMap(
    (now) => latestAnswerOf(rows.get(now.id) ?? now, now, given.get(now.id)) ?? [],
  );
}

/** A refusal that stood when the person responded blocks until they respond again, whatever the lead does to its row. */
function gateOf({ gate: inputs }: PlanModel, answers: Answer[], shown?: Report): Gate {
  const gate = evaluateGate(inputs, answers);
  if (!shown) return gate;
  const then = gateInputsOf(shown.record);
  const refusals = then.rows.filter(({ status }) => status !== 'open');
  const blocking = new Set([
    ...gate.blockingIds,
    ...evaluateGate({ stops: [], rows: refusals }, answers).blockingIds,
    ...answers.filter(({ disposition }) => !letsWorkProceed(disposition)).map(({ id }) => id),
  ]);
  const blockingIds = inputs.rows.map(({ id }) => id).filter((id) => blocking.has(id));
  return { ...gate, open: gate.open && blockingIds.length === 0, blockingIds };
}

function planOutcomeOf(model: PlanModel, gate: Gate, { body, issues }: Judgement): PlanOutcome {
  const decision = body?.planDecision;
  if (decision?.status !== 'approved') {
    const undecided = issues ? 'the response does not stand for this report' : 'the plan has no decision';
    const reason = decision ? `the decision is ${decision.status}` : undecided;
    return { approved: false, gate, mayImplement: false, reason };
  }
  // The sidecar holds the name on one line; the next run needs it as the plan has it.
  const chosen = model.candidates.find((name) => asInline(name) === decision.implementationOption);
  return {
    approved: true,
    implementationOption: chosen ?? model.recommended,
    gate,
    mayImplement: gate.open,
    reason: gate.open
      ? 'the plan is approved'
      : `the plan is approved, but stays blocked: ${describeGate(gate)}`,
  };
}

function consume(report: Report, judgement: Judgement): ConsumedResponse {
  const { standing, issues = [], warnings = [], shown, body = { answers: [] } } = judgement;
  const { answers: exported, ...decisions } = body;
  const answers = shown ? latestAnswersOf(report, shown, exported) : [];
  const { decision: model } = responseModelOf(report);
  return {
    standing,
    issues,
    warnings,
    answered: answers.filter(countsAsAnswered),
    reframed: answers.filter((answer) => !countsAsAnswered(answer)),
    ...decisions,
    plan:
      model?.key === 'planDecision'
        ? planOutcomeOf(model, gateOf(model, answers, shown), judgement)
        : undefined,
  };
}

/** Reads a response as the next run must. The gate is always that of `report`, as it is now. */
export function consumeResponse(report: Report, source?: ResponseSource): ConsumedResponse {
  return consume(report, source ? judge(report, source) : { standing: 'absent' });
}

/** The result for a sidecar that cannot be read: nothing counts. */
export function unreadableResponse(report: Report, issues: Issue[]): ConsumedResponse {
  return consume(report, { standing: 'invalid', issues });
}

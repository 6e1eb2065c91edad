import { describeGate, evaluateGate, type Gate } from '../report/gate.js';
import { fault, type Issue } from '../json/issue.js';
import type { Report } from '../report/load.js';
import {
  countsAsAnswered,
  type Answer,
  type Decisions,
  type Sidecar,
  type SidecarBody,
} from '../sidecar/sidecar.js';
import { asInline } from '../sidecar/text.js';
import { checkSidecar } from './check-sidecar.js';
import { differenceBetween } from './subject.js';
import { fitOf } from '../response/frontmatter.js';
import { responseModelOf, type PlanModel } from '../response/model.js';
import { userOrigin } from '../response/read-sidecar.js';
import { validateResponse } from '../response/validate.js';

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
  answered: Answer[];
  /** Written in the sidecar, but to be asked again. */
  reframed: Answer[];
  /** On a plan only. */
  plan?: PlanOutcome;
}

export interface ResponseSource {
  sidecar: Sidecar;
  /** For messages. */
  path?: string;
  /** The record that the sidecar names by hash, if that is not the report itself. */
  answeredVersion?: Report;
}

type Judgement = Pick<ConsumedResponse, 'standing' | 'issues'> & { body?: SidecarBody };

function judge(report: Report, { sidecar, path = 'sidecar', answeredVersion }: ResponseSource): Judgement {
  const fit = fitOf(sidecar.frontmatter, report);
  let answered = report;
  if (fit.kind !== 'current') {
    const refusal = (reason: string): Issue[] => [fault(userOrigin(path), fit.key, reason)];
    if (fit.kind === 'other-run') return { standing: 'other-run', issues: refusal(fit.reason) };
    if (!answeredVersion || fitOf(sidecar.frontmatter, answeredVersion).kind !== 'current')
      return { standing: 'changed', issues: refusal(fit.reason) };
    const difference = differenceBetween(answeredVersion.record, report.record);
    if (difference)
      return {
        standing: 'changed',
        issues: refusal(`names an earlier version of the report, and ${difference} since`),
      };
    answered = answeredVersion;
  }
  const model = responseModelOf(answered);
  const issues = checkSidecar(sidecar, model, path).filter(({ severity }) => severity === 'error');
  if (issues.length > 0) return { standing: 'invalid', issues };
  return {
    standing: answered === report ? 'current' : 'reassembled',
    issues: [],
    body: validateResponse(model, sidecar).body,
  };
}

function planOutcomeOf(model: PlanModel, { body, issues }: Judgement): PlanOutcome {
  const gate = evaluateGate(model.gate, body?.answers);
  const decision = body?.planDecision;
  if (decision?.status !== 'approved') {
    const undecided =
      issues.length > 0 ? 'the response does not stand for this report' : 'the plan has no decision';
    return {
      approved: false,
      gate,
      mayImplement: false,
      reason: decision ? `the decision is ${decision.status}` : undecided,
    };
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

/** Reads a response as the next run must. The gate is always that of `report`, as it is now. */
export function consumeResponse(report: Report, source?: ResponseSource): ConsumedResponse {
  const judgement: Judgement = source ? judge(report, source) : { standing: 'absent', issues: [] };
  const { standing, issues, body: { answers, ...decisions } = { answers: [] } } = judgement;
  const { decision } = responseModelOf(report);
  return {
    standing,
    issues,
    answered: answers.filter(countsAsAnswered),
    reframed: answers.filter((answer) => !countsAsAnswered(answer)),
    ...decisions,
    plan: decision?.key === 'planDecision' ? planOutcomeOf(decision, judgement) : undefined,
  };
}

import type {
  Answers,
  GivenAnalysisReview,
  GivenDirectionSelection,
  GivenPlanDecision,
} from '../generated/answers.js';
import { quoteValue } from '../json/issue.js';
import {
  sendsBack,
  type AnalysisReview,
  type Decisions,
  type DirectionSelection,
  type PlanDecision,
} from '../sidecar/sidecar.js';
import { asInline, asQuoted } from '../sidecar/text.js';
import type { AnalysisModel, DecisionModel, DirectionModel, PlanModel } from './model.js';
import type { ReportProblem } from './problem.js';

const NO_VERDICT = 'is missing, so the rest of the decision would be dropped';

function validatePlan(
  model: PlanModel,
  given: GivenPlanDecision,
  reportProblem: ReportProblem,
): PlanDecision | undefined {
  const { status } = given;
  const reason = asQuoted(given.reason);
  const choice = model.candidates.length ? asInline(given.implementationOption) : '';
  if (!status) return reason || choice ? reportProblem('no-verdict', 'status', NO_VERDICT) : undefined;

  if (sendsBack(status) && !reason) reportProblem('no-reason', 'reason', `${status} needs a reason`);
  if (choice && !model.candidates.some((name) => asInline(name) === choice)) {
    const names = model.candidates.map(quoteValue).join(', ');
    reportProblem(
      'unknown-candidate',
      'implementationOption',
      `must be one of ${names}, but is ${quoteValue(choice)}`,
    );
  }
  const departs = status === 'approved' && choice !== asInline(model.recommended);
  return { status, implementationOption: departs ? choice : '', reason };
}

function validateReview(
  model: AnalysisModel,
  given: GivenAnalysisReview,
  reportProblem: ReportProblem,
): AnalysisReview | undefined {
  const { status } = given;
  const affectedIds = [...new Set(given.affectedIds)];
  const texts = {
    reason: asQuoted(given.reason),
    additionalEvidence: asQuoted(given.additionalEvidence),
    requestedScopeChange: asQuoted(given.requestedScopeChange),
  };
  if (!status) {
    return affectedIds.length || Object.values(texts).some(Boolean)
      ? reportProblem('no-verdict', 'status', NO_VERDICT)
      : undefined;
  }

  if (sendsBack(status) && !affectedIds.length) {
    reportProblem('no-affected-ids', 'affectedIds', `${status} needs at least one affected id`);
  }
  const eligible = new Set(affectedIds.length ? model.rowIds : []);
  const unknown = affectedIds.filter((id) => !eligible.has(id));
  if (unknown.length) {
    const found = unknown.map(quoteValue).join(', ');
    reportProblem(
      'unknown-affected-id',
      'affectedIds',
      `must be ids of the report's rows other than C- and A- ids, but holds ${found}`,
    );
  }
  if (sendsBack(status) && !texts.reason) reportProblem('no-reason', 'reason', `${status} needs a reason`);
  return { status, affectedIds, ...texts };
}

function validateDirection(
  model: DirectionModel,
  given: GivenDirectionSelection,
  reportProblem: ReportProblem,
): DirectionSelection | undefined {
  const texts = { selectionNote: asQuoted(given.selectionNote), constraints: asQuoted(given.constraints) };
  if (!given.optionId) {
    const begun = given.confirmed || given.optionName || texts.selectionNote || texts.constraints;
    return begun ? reportProblem('no-direction', 'optionId', NO_VERDICT) : undefined;
  }

  const option = model.options.find(({ id }) => id === given.optionId);
  if (!option) {
    const ids = model.options.map(({ id }) => id).join(', ');
    return reportProblem(
      'invalid',
      'optionId',
      `must be one of ${ids}, but is ${quoteValue(given.optionId)}`,
    );
  }
  const optionName = asInline(option.name);
  if (given.optionName !== undefined && asInline(given.optionName) !== optionName) {
    return reportProblem(
      'invalid',
      'optionName',
      `is ${quoteValue(given.optionName)}, but ${option.id} is ${quoteValue(optionName)}`,
    );
  }
  if (!given.confirmed)
    return reportProblem('unconfirmed', 'confirmed', `${option.id} is picked, but not confirmed`);
  return { status: 'selected', optionId: option.id, optionName, confirmed: true, ...texts };
}

/** The block for the decision that the report takes; its value is `undefined` when none was made. */
export function validateDecision(
  model: DecisionModel,
  given: Answers,
  reportProblem: ReportProblem,
): Decisions {
  switch (model.key) {
    case 'planDecision':
      return { planDecision: validatePlan(model, given.planDecision ?? {}, reportProblem) };
    case 'analysisReview':
      return { analysisReview: validateReview(model, given.analysisReview ?? {}, reportProblem) };
    case 'directionSelection':
      return { directionSelection: validateDirection(model, given.directionSelection ?? {}, reportProblem) };
  }
}

import { quoteValue } from '../../json/issue.js';
import { decisionLabels, verdictLabels } from '../../labels/forms.js';
import type { PlanDecision } from '../../sidecar/sidecar.js';
import { asInline, asQuoted } from '../../sidecar/text.js';
import type { ResponseModel } from '../model.js';
import { decisionBasics, type DecisionKind } from './kind.js';
import { NO_VERDICT, validateReason } from './verdict.js';

type PlanFields = {
  status: PlanDecision['status'];
  /** The name of one of a legacy plan's candidates. */
  implementationOption: string;
  reason: string;
};

const candidatesOf = ({ decision }: ResponseModel): string[] =>
  decision?.key === 'planDecision' ? decision.candidates : [];

export const planKind: DecisionKind<'planDecision', PlanFields> = {
  ...decisionBasics,
  fields: { status: 'choice', implementationOption: 'choice', reason: 'text' },
  notesField: 'reason',

  describe: ({ status, implementationOption, reason }) => [
    [decisionLabels.verdict, status && verdictLabels[status]],
    [decisionLabels.candidates, implementationOption],
    [decisionLabels.reason, reason],
  ],
  refit: (model, _, fields) =>
    candidatesOf(model).length ? fields : { ...fields, implementationOption: null },
  setControl: (model, _, __, { control, value }) =>
    control === 'implementationOption'
      ? { implementationOption: candidatesOf(model)[Number(value) - 1] ?? null }
      : undefined,

  toGiven: (fields) => fields,
  fromBlock: (block) => block,

  validate(given, { candidates, recommended }, reportProblem, answers) {
    const { status } = given;
    const choice = candidates.length ? asInline(given.implementationOption) : '';
    if (!status)
      return asQuoted(given.reason) || choice ? reportProblem('no-verdict', 'status', NO_VERDICT) : undefined;

    const reason = validateReason(status, given.reason, answers, reportProblem);
    if (choice && !candidates.some((name) => asInline(name) === choice)) {
      const names = candidates.map(quoteValue).join(', ');
      reportProblem(
        'unknown-candidate',
        'implementationOption',
        `must be one of ${names}, but is ${quoteValue(choice)}`,
      );
    }
    const departs = status === 'approved' && choice !== asInline(recommended);
    return { status, implementationOption: departs ? choice : '', reason };
  },
};

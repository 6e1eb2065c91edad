import { quoteValue } from '../../json/issue.js';
import { decisionLabels, verdictLabels } from '../../labels/forms.js';
import { sendsBack, type AnalysisReview } from '../../sidecar/sidecar.js';
import { asQuoted } from '../../sidecar/text.js';
import { decisionBasics, type DecisionKind } from './kind.js';
import { NO_VERDICT, validateReason } from './verdict.js';

type ReviewFields = {
  status: AnalysisReview['status'];
  affectedIds: string[];
  reason: string;
  additionalEvidence: string;
  requestedScopeChange: string;
};

export const reviewKind: DecisionKind<'analysisReview', ReviewFields> = {
  ...decisionBasics,
  fields: {
    status: 'choice',
    affectedIds: 'choice',
    reason: 'text',
    additionalEvidence: 'text',
    requestedScopeChange: 'text',
  },
  notesField: 'reason',

  describe: ({ status, affectedIds, reason, additionalEvidence, requestedScopeChange }) => [
    [decisionLabels.verdict, status && verdictLabels[status]],
    [decisionLabels.affectedIds, affectedIds?.join(', ')],
    [decisionLabels.reason, reason],
    [decisionLabels.additionalEvidence, additionalEvidence],
    [decisionLabels.requestedScopeChange, requestedScopeChange],
  ],

  toGiven: ({ affectedIds = [], ...rest }, { rowIds }, notedRows) => ({
    ...rest,
    affectedIds: [...affectedIds, ...notedRows.filter((id) => rowIds.includes(id))],
  }),
  fromBlock: (block) => block,

  validate(given, { rowIds }, reportProblem, answers) {
    const { status } = given;
    const affectedIds = [...new Set(given.affectedIds)];
    const additionalEvidence = asQuoted(given.additionalEvidence);
    const requestedScopeChange = asQuoted(given.requestedScopeChange);
    if (!status) {
      const isBegun =
        affectedIds.length || asQuoted(given.reason) || additionalEvidence || requestedScopeChange;
      return isBegun ? reportProblem('no-verdict', 'status', NO_VERDICT) : undefined;
    }

    // An analysis that has no rows with ids can be sent back too.
    if (sendsBack(status) && rowIds.length && !affectedIds.length)
      reportProblem('no-affected-ids', 'affectedIds', `${status} needs at least one affected id`);
    const eligible = new Set(affectedIds.length ? rowIds : []);
    const unknown = affectedIds.filter((id) => !eligible.has(id));
    if (unknown.length) {
      const found = unknown.map(quoteValue).join(', ');
      reportProblem(
        'unknown-affected-id',
        'affectedIds',
        `must be ids of the report's rows other than C- and A- ids, but holds ${found}`,
      );
    }
    const reason = validateReason(status, given.reason, answers, reportProblem);
    return { status, affectedIds, reason, additionalEvidence, requestedScopeChange };
  },
};

import type { ReactElement } from 'react';
import { reviewKind } from '../../../core/response/kinds/analysis-review.js';
import type { AnalysisModel } from '../../../core/response/model.js';
import { DECISION } from '../../../core/response/problem.js';
import { REVIEW_STATUSES } from '../../../core/sidecar/sidecar.js';
import { useInput } from '../../store/hooks.js';
import { AffectedIds } from './affected-ids.js';
import { GateStatus } from './gate-status.js';
import { OptionalField, ReasonField, VerdictChoice } from './verdict-fields.js';

export function AnalysisReview({ analysis: { rowIds } }: { analysis: AnalysisModel }): ReactElement {
  const fields = useInput(reviewKind, DECISION);
  return (
    <>
      <VerdictChoice statuses={REVIEW_STATUSES} chosen={fields.status} />
      <GateStatus approved={fields.status === 'accepted'} />
      <ReasonField value={fields.reason} />
      {(rowIds.length > 0 || fields.affectedIds) && <AffectedIds rowIds={rowIds} />}
      <OptionalField field="additionalEvidence" value={fields.additionalEvidence} />
      <OptionalField field="requestedScopeChange" value={fields.requestedScopeChange} />
    </>
  );
}

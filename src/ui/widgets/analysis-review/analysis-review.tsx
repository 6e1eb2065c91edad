import type { ReactElement } from 'react';
import type { AnalysisModel } from '../../../core/response/model.js';
import { REVIEW_STATUSES } from '../../../core/sidecar/sidecar.js';
import { OptionalFields, ReasonField, VerdictChoice } from '../controls/decision-fields.js';
import { AffectedIds } from './affected-ids.js';

export function AnalysisReview({ analysis }: { analysis: AnalysisModel }): ReactElement {
  return (
    <>
      <VerdictChoice statuses={REVIEW_STATUSES} />
      <AffectedIds rowIds={analysis.rowIds} />
      <ReasonField />
      <OptionalFields names={['additionalEvidence', 'requestedScopeChange']} />
    </>
  );
}

import type { ReactElement } from 'react';
import { DECISION } from '../../../core/response/problem.js';
import { AnalysisReview } from '../analysis-review/analysis-review.js';
import type { ChoiceSlots } from '../controls/slot.js';
import { DirectionSelection } from '../direction-selection/direction-selection.js';
import { HeldList } from '../held/held-list.js';
import { PlanDecision } from '../plan-decision/plan-decision.js';
import { useLabelLanguage, useSession } from '../../store/hooks.js';

/** The one decision that the report takes. `slots` are its candidates or its directions. */
export function DecisionForm({ slots }: { slots?: ChoiceSlots[] }): ReactElement {
  const { decision } = useSession().model;
  return (
    <div className="decision-form" lang={useLabelLanguage()}>
      <HeldList subject={DECISION} />
      {decision?.key === 'planDecision' && <PlanDecision plan={decision} slots={slots} />}
      {decision?.key === 'analysisReview' && <AnalysisReview analysis={decision} />}
      {decision?.key === 'directionSelection' && <DirectionSelection selection={decision} slots={slots} />}
    </div>
  );
}

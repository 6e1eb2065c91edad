import type { ReactElement } from 'react';
import type { DecisionModel } from '../../../core/response/model.js';
import { DECISION } from '../../../core/response/problem.js';
import { useLabelLanguage, useSession } from '../../store/hooks.js';
import type { ChoiceSlots } from '../controls/slot.js';
import { HeldList } from '../held/held-list.js';
import { AnalysisReview } from './analysis-review.js';
import { DirectionSelection } from './direction-selection.js';
import { PlanDecision } from './plan-decision.js';

function formOf(decision: DecisionModel, slots?: ChoiceSlots[]): ReactElement {
  switch (decision.key) {
    case 'planDecision':
      return <PlanDecision plan={decision} slots={slots} />;
    case 'analysisReview':
      return <AnalysisReview analysis={decision} />;
    case 'directionSelection':
      return <DirectionSelection selection={decision} slots={slots} />;
  }
}

/** The one decision that the report takes. `slots` are its candidates or its directions. */
export function DecisionForm({ slots }: { slots?: ChoiceSlots[] }): ReactElement {
  const { decision } = useSession().model;
  return (
    <div className="decision-form" lang={useLabelLanguage()}>
      <HeldList subject={DECISION} />
      {decision && formOf(decision, slots)}
    </div>
  );
}

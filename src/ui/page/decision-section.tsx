import type { ReactElement } from 'react';
import { directionSlots } from '../document/direction-slots.js';
import { Field } from '../document/field.js';
import type { View } from '../document/view.js';
import { Words } from '../document/words.js';
import { decisionLabels } from '../../core/labels/forms.js';
import { decisionTitles, pageLabels } from '../../core/labels/page.js';
import type { DecisionModel } from '../../core/response/model.js';
import { DECISION } from '../../core/response/problem.js';
import type { ChoiceSlots } from '../widgets/controls/slot.js';
import { DecisionForm } from '../widgets/decision/decision-form.js';
import { Island } from './island.js';
import { pageSection, type PageSection } from './page-section.js';

function choiceSlots(view: View, decision: DecisionModel): ChoiceSlots[] {
  if (decision.key !== 'planDecision') return directionSlots(view);
  return decision.candidates.map((text, index) => {
    const path = `implementationPlanning.optionCandidates[${index}].name`;
    // The candidate's card is that field's element; this only names it.
    return {
      name: <Field as="span" text={{ path, text }} attributes={{ 'data-field': undefined }} />,
      details: null,
    };
  });
}

function ReadOnlyDirections({ view }: { view: View }): ReactElement {
  return (
    <>
      <p className="hint">
        <Words label={pageLabels.readOnlyDirections} />
      </p>
      <div className="choices side-by-side">
        {directionSlots(view).map(({ id, name, details }) => (
          <div key={id} id={id} className="choice" data-row="">
            <div className="choice-head">{name}</div>
            <div className="choice-details">{details}</div>
          </div>
        ))}
      </div>
    </>
  );
}

export function decisionSections(view: View, decision: DecisionModel | undefined): PageSection[] {
  if (decision) {
    const form = (): ReactElement => (
      <Island name="decision">
        <DecisionForm slots={choiceSlots(view, decision)} />
      </Island>
    );
    return [pageSection(DECISION, decisionTitles[decision.key], form)];
  }
  if (!view.outline.directions.length) return [];
  return [pageSection(DECISION, decisionLabels.directions, () => <ReadOnlyDirections view={view} />)];
}

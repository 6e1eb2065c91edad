import type { ReactElement } from 'react';
import { phaseLabels } from '../../core/labels/phases.js';
import { Field } from '../document/field.js';
import { Masthead } from '../document/masthead.js';
import { useView } from '../document/view.js';
import { NextPhase } from '../widgets/overview/next-phase.js';
import { Island } from './island.js';

/** A record's title and verdict, with the next phase as the draft has it. */
export function Opening(): ReactElement {
  const { outline, report } = useView();
  const { rationale } = outline.masthead.next;
  // A task of another kind, such as an agent's questions, has no phase after it.
  if (!Object.hasOwn(phaseLabels, report.taskType) && !rationale) return <Masthead />;
  return (
    <Masthead>
      <Island name="next-phase">
        <NextPhase rationale={rationale ? <Field under={1} text={rationale} /> : null} />
      </Island>
    </Masthead>
  );
}

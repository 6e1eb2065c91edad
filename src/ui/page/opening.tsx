import type { ReactElement } from 'react';
import { Field } from '../document/field.js';
import { Masthead } from '../document/masthead.js';
import { useView } from '../document/view.js';
import { NextPhase } from '../widgets/overview/next-phase.js';
import { Island } from './island.js';

/** A record's title and verdict, with the next phase as the draft has it. */
export function Opening(): ReactElement {
  const { rationale } = useView().outline.masthead.next;
  return (
    <Masthead>
      <Island name="next-phase">
        <NextPhase rationale={rationale ? <Field under={1} text={rationale} /> : null} />
      </Island>
    </Masthead>
  );
}

import type { ReactElement } from 'react';
import { answerLabels, decisionLabels } from '../../../core/labels/forms.js';
import type { DirectionModel } from '../../../core/response/model.js';
import { directionKind } from '../../../core/response/kinds/direction-selection.js';
import { DECISION } from '../../../core/response/problem.js';
import { ChoiceGroup } from '../controls/choice-group.js';
import { controlId, useProblem } from '../controls/control.js';
import { OptionalFields } from '../controls/decision-fields.js';
import { Slot, type ChoiceSlots } from '../controls/slot.js';
import { setControl } from '../../store/edit.js';
import { useInput, useSession, useTranslate } from '../../store/hooks.js';

const CONFIRMED = { subject: DECISION, field: 'confirmed' };

function Confirmed(): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const { direction, confirmedId } = useInput(directionKind, DECISION);
  const problem = useProblem(CONFIRMED);
  const id = controlId(CONFIRMED);
  return (
    <div className="confirmation">
      <label>
        <input
          type="checkbox"
          id={id}
          checked={direction !== undefined && direction.id === confirmedId}
          disabled={!direction}
          autoComplete="off"
          aria-describedby={`${id}.about`}
          aria-invalid={problem ? true : undefined}
          onChange={({ target }) =>
            setControl(session, DECISION, CONFIRMED.field, target.checked ? (direction?.id ?? '') : '')
          }
        />
        {t(decisionLabels.confirmed)}
      </label>
      <p id={`${id}.about`} className={problem ? 'problem' : 'hint'}>
        {direction && <b>{`${direction.id} ${direction.name}. `}</b>}
        {problem ?? t(direction ? decisionLabels.confirmHint : decisionLabels.pickFirst)}
      </p>
    </div>
  );
}

export function DirectionSelection({
  selection,
  slots,
}: {
  selection: DirectionModel;
  slots?: ChoiceSlots[];
}): ReactElement {
  const t = useTranslate();
  const choices = selection.options.map(({ id }, index) => ({
    value: id,
    rowId: id,
    name: (
      <>
        <span className="unseen">{id}</span>
        <Slot as="span">{slots?.[index]?.name}</Slot>
      </>
    ),
    details: <Slot>{slots?.[index]?.details}</Slot>,
  }));
  return (
    <>
      <ChoiceGroup
        subject={DECISION}
        field="optionId"
        legend={t(decisionLabels.directions)}
        hideLegend
        choices={choices}
        chosen={useInput(directionKind, DECISION).direction?.id}
        clearLabel={t(answerLabels.clearChoice)}
        layout="side-by-side"
      />
      <Confirmed />
      <OptionalFields names={['selectionNote', 'constraints']} />
    </>
  );
}

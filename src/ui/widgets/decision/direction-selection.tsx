import { use, type ReactElement } from 'react';
import { answerLabels, decisionLabels } from '../../../core/labels/forms.js';
import { directionKind, isConfirmed } from '../../../core/response/kinds/direction-selection.js';
import type { DirectionModel } from '../../../core/response/model.js';
import { DECISION } from '../../../core/response/problem.js';
import { sideShown, textsOfRow } from '../../navigation/row-text.js';
import { setControl } from '../../store/edit.js';
import { useInput, useSession, useTranslate } from '../../store/hooks.js';
import { ChoiceGroup, type Choice } from '../controls/choice-group.js';
import { InPanel, useControlId, useProblem } from '../controls/control.js';
import { Slot, type ChoiceSlots } from '../controls/slot.js';
import { OptionalField } from './verdict-fields.js';

const CONFIRMED = { subject: DECISION, field: 'confirmed' };

function Confirmed(): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const fields = useInput(directionKind, DECISION);
  const { direction } = fields;
  const problem = useProblem(CONFIRMED);
  const id = useControlId(CONFIRMED);
  return (
    <div className={direction ? 'confirmation picked' : 'confirmation'}>
      <label>
        <input
          type="checkbox"
          id={id}
          checked={isConfirmed(fields)}
          disabled={!direction}
          autoComplete="off"
          aria-describedby={`${id}.about`}
          aria-invalid={problem ? true : undefined}
          onChange={({ target }) =>
            setControl(session, DECISION, CONFIRMED.field, direction?.id ?? '', target.checked)
          }
        />
        <span>{t(decisionLabels.confirmed)}</span>
      </label>
      <p id={`${id}.about`} className={problem ? 'problem' : 'hint'}>
        {direction && <b>{`${direction.id} ${direction.name}. `}</b>}
        <span>{problem ?? t(direction ? decisionLabels.confirmHint : decisionLabels.pickFirst)}</span>
      </p>
    </div>
  );
}

function fullChoice(id: string, slots: ChoiceSlots | undefined): Choice {
  const name = (
    <>
      <span className="unseen">{id}</span>
      <Slot as="span">{slots?.name}</Slot>
    </>
  );
  return { value: id, rowId: id, name, details: <Slot>{slots?.details}</Slot> };
}

/** Only the direction's name, in the language shown. */
function shortChoice(id: string, name: string): Choice {
  return { value: id, name: <span>{`${id} ${textsOfRow(id, sideShown())[0] ?? name}`}</span> };
}

export function DirectionSelection({
  selection,
  slots,
}: {
  selection: DirectionModel;
  slots?: ChoiceSlots[];
}): ReactElement {
  const t = useTranslate();
  const isInPanel = use(InPanel);
  const { direction, selectionNote, constraints } = useInput(directionKind, DECISION);
  return (
    <>
      <div className="directions">
        <ChoiceGroup
          subject={DECISION}
          field="optionId"
          legend={t(decisionLabels.directions)}
          hideLegend
          choices={selection.options.map(({ id, name }, index) =>
            isInPanel ? shortChoice(id, name) : fullChoice(id, slots?.[index]),
          )}
          chosen={direction ? [direction.id] : []}
          clearLabel={t(answerLabels.clearChoice)}
          layout={isInPanel ? 'stack' : 'side-by-side'}
        />
        <Confirmed />
      </div>
      <OptionalField field="selectionNote" value={selectionNote} />
      <OptionalField field="constraints" value={constraints} />
    </>
  );
}

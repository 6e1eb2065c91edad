import { useRef, type ReactElement, type ReactNode } from 'react';
import { setControl } from '../../store/edit.js';
import { useSession } from '../../store/hooks.js';
import { controlId, useProblem, type Control } from './control.js';

export interface Choice {
  value: string;
  name: ReactNode;
  details?: ReactNode;
  disabled?: boolean;
  /** The id of the report's row that this choice is. */
  rowId?: string;
}

interface Props extends Control {
  legend: string;
  hideLegend?: boolean;
  hint?: string;
  choices: Choice[];
  chosen: string | undefined;
  clearLabel: string;
  layout: 'stack' | 'row' | 'side-by-side';
}

/** Radio cards. Only a card's heading picks it: the report's text in it can be selected and clicked without deciding anything. */
export function ChoiceGroup(props: Props): ReactElement {
  const { subject, field, legend, hideLegend, hint, choices, chosen, clearLabel, layout } = props;
  const session = useSession();
  const group = useRef<HTMLFieldSetElement>(null);
  const id = controlId(props);
  const problem = useProblem(props);
  const about = problem ?? hint;

  function clear(): void {
    setControl(session, subject, field, '');
    group.current?.querySelector<HTMLElement>('input:enabled')?.focus({ preventScroll: true });
  }

  return (
    <fieldset ref={group} id={id} className="choice-group" aria-describedby={about && `${id}.about`}>
      <legend className={hideLegend ? 'unseen' : undefined}>{legend}</legend>
      {about && (
        <p id={`${id}.about`} className={problem ? 'problem' : 'hint'}>
          {about}
        </p>
      )}
      <div className={`choices ${layout}`}>
        {choices.map(({ value, name, details, disabled, rowId }, index) => (
          <div key={value} className="choice" id={rowId} data-row={rowId && ''}>
            <label className="choice-head">
              <input
                type="radio"
                name={id}
                value={value}
                checked={value === chosen}
                disabled={disabled}
                autoComplete="off"
                aria-describedby={details ? `${id}.${index}` : undefined}
                onChange={() => setControl(session, subject, field, value)}
              />
              {name}
            </label>
            {details && (
              <div id={`${id}.${index}`} className="choice-details">
                {details}
              </div>
            )}
          </div>
        ))}
      </div>
      {chosen && (
        <button type="button" className="quiet" onClick={clear}>
          {clearLabel}
        </button>
      )}
    </fieldset>
  );
}

import { useRef, type ReactElement, type ReactNode } from 'react';
import { setControl } from '../../store/edit.js';
import { useSession } from '../../store/hooks.js';
import { useControlId, useProblem, type Control } from './control.js';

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
  chosen: string[];
  /** Checkboxes in place of radios. */
  multiple?: boolean;
  /** The id of the text that the choices answer. */
  describedBy?: string;
  clearLabel: string;
  layout: 'stack' | 'row' | 'side-by-side';
}

/** Cards to pick from. Only a card's heading picks it: the report's text in it can be selected and clicked without deciding anything. */
export function ChoiceGroup(props: Props): ReactElement {
  const {
    subject,
    field,
    legend,
    hideLegend,
    hint,
    choices,
    chosen,
    multiple,
    describedBy,
    clearLabel,
    layout,
  } = props;
  const session = useSession();
  const group = useRef<HTMLFieldSetElement>(null);
  const id = useControlId(props);
  const problem = useProblem(props);
  const about = problem ?? hint;

  function clear(): void {
    setControl(session, subject, field, '');
    group.current?.querySelector<HTMLElement>('input:enabled')?.focus({ preventScroll: true });
  }

  return (
    <fieldset
      ref={group}
      id={id}
      className="choice-group"
      aria-describedby={about ? `${id}.about` : describedBy}
    >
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
                type={multiple ? 'checkbox' : 'radio'}
                data-pick=""
                name={id}
                value={value}
                checked={chosen.includes(value)}
                disabled={disabled}
                autoComplete="off"
                aria-describedby={details ? `${id}.${index}` : undefined}
                onChange={({ target }) => setControl(session, subject, field, value, target.checked)}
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
      {chosen.length > 0 && (
        <button type="button" className="quiet" onClick={clear}>
          {clearLabel}
        </button>
      )}
    </fieldset>
  );
}

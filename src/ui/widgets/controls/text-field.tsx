import { memo, type ReactElement } from 'react';
import { setControl } from '../../store/edit.js';
import { useSession, useTextLanguage } from '../../store/hooks.js';
import { useControlId, useProblem, type Control } from './control.js';

interface Props extends Control {
  label: string;
  value: string | undefined;
  hint?: string;
  placeholder?: string;
  rows?: number;
  disabled?: boolean;
  tabIndex?: number;
}

export const TextField = memo(function TextField({
  label,
  value = '',
  hint,
  rows = 2,
  subject,
  field,
  ...attributes
}: Props): ReactElement {
  const session = useSession();
  const id = useControlId({ subject, field });
  const problem = useProblem({ subject, field });
  const about = problem ?? hint;
  return (
    // Print shows `data-value` in place of the box, which would cut long text off.
    <div className="control" data-value={value || undefined}>
      <label htmlFor={id}>{label}</label>
      {about && (
        <p id={`${id}.about`} className={problem ? 'problem' : 'hint'}>
          {about}
        </p>
      )}
      <textarea
        {...attributes}
        id={id}
        name={id}
        lang={useTextLanguage()}
        dir="auto"
        aria-label={label}
        rows={rows}
        value={value}
        autoComplete="off"
        aria-describedby={about && `${id}.about`}
        aria-invalid={problem ? true : undefined}
        onChange={(event) => setControl(session, subject, field, event.target.value)}
      />
    </div>
  );
});

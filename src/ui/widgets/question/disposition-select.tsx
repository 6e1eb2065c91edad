import { memo, type ReactElement } from 'react';
import { dispositionLabels } from '../../../core/labels/dispositions.js';
import { answerLabels } from '../../../core/labels/forms.js';
import type { Disposition } from '../../../core/report/dispositions.js';
import type { QuestionModel } from '../../../core/response/model.js';
import { DISPOSITIONS } from '../../../core/sidecar/sidecar.js';
import { controlId, useProblem } from '../controls/control.js';
import { setControl } from '../../store/edit.js';
import { useSession, useTranslate } from '../../store/hooks.js';

interface Props {
  question: QuestionModel;
  value: Disposition;
  disabled: boolean;
  tabIndex?: number;
}

export const DispositionSelect = memo(function DispositionSelect({
  question,
  value,
  ...attributes
}: Props): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const control = { subject: question.id, field: 'disposition' };
  const id = controlId(control);
  const problem = useProblem(control);
  // A barred one can still arrive with a held answer. It is shown, so that the person can see what to change.
  const offered = DISPOSITIONS.filter(
    (disposition) => disposition === value || !question.barred.includes(disposition),
  );

  return (
    <div className="control" data-value={value === 'answer' ? undefined : t(dispositionLabels[value])}>
      <label htmlFor={id}>{t(answerLabels.disposition)}</label>
      <select
        id={id}
        name={id}
        value={value}
        {...attributes}
        autoComplete="off"
        aria-describedby={problem && `${id}.about`}
        aria-invalid={problem ? true : undefined}
        onChange={(event) => setControl(session, control.subject, control.field, event.target.value)}
      >
        {offered.map((disposition) => (
          <option key={disposition} value={disposition}>
            {t(dispositionLabels[disposition])}
          </option>
        ))}
      </select>
      {problem && (
        <p id={`${id}.about`} className="problem">
          {problem}
        </p>
      )}
    </div>
  );
});

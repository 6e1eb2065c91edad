import type { ReactElement } from 'react';
import { answerLabels, decisionLabels, verdictHints, verdictLabels } from '../../../core/labels/forms.js';
import { kindOf } from '../../../core/response/kinds/table.js';
import { DECISION } from '../../../core/response/problem.js';
import { useInput, useSession, useTranslate } from '../../store/hooks.js';
import { ChoiceGroup } from './choice-group.js';
import { TextField } from './text-field.js';

const useTexts = (): Record<string, string> =>
  useInput(kindOf(useSession().model, DECISION), DECISION) as Record<string, string>;

export function VerdictChoice({
  statuses,
}: {
  statuses: readonly (keyof typeof verdictLabels)[];
}): ReactElement {
  const t = useTranslate();
  return (
    <ChoiceGroup
      subject={DECISION}
      field="status"
      legend={t(decisionLabels.verdict)}
      choices={statuses.map((status) => ({
        value: status,
        name: t(verdictLabels[status]),
        details: t(verdictHints[status]),
      }))}
      chosen={useTexts().status}
      clearLabel={t(decisionLabels.clearVerdict)}
      layout="row"
    />
  );
}

export function ReasonField(): ReactElement {
  const t = useTranslate();
  const { reason } = useTexts();
  return (
    <TextField
      subject={DECISION}
      field="reason"
      label={t(decisionLabels.reason)}
      hint={t(decisionLabels.reasonHint)}
      value={reason}
      rows={3}
    />
  );
}

export function OptionalFields({ names }: { names: (keyof typeof decisionLabels)[] }): ReactElement[] {
  const t = useTranslate();
  const fields = useTexts();
  return names.map((name) => (
    <TextField
      key={name}
      subject={DECISION}
      field={name}
      label={t(decisionLabels[name])}
      placeholder={t(answerLabels.optional)}
      value={fields[name]}
    />
  ));
}

import type { ReactElement } from 'react';
import { answerLabels, decisionLabels, verdictHints, verdictLabels } from '../../../core/labels/forms.js';
import { DECISION } from '../../../core/response/problem.js';
import { useDerived, useTranslate } from '../../store/hooks.js';
import { ChoiceGroup } from '../controls/choice-group.js';
import { TextField } from '../controls/text-field.js';

type Verdict = keyof typeof verdictLabels;

/** Notes, or an answer that sends the work back, are a reason by themselves. */
function useHasReason(): boolean {
  return useDerived(({ notes, progress }) => notes.length > 0 || progress.sentBack.length > 0);
}

export function VerdictChoice({
  statuses,
  chosen,
}: {
  statuses: readonly Verdict[];
  chosen?: Verdict;
}): ReactElement {
  const t = useTranslate();
  const leading: Verdict[] = useHasReason() ? ['revision-requested'] : [];
  return (
    <ChoiceGroup
      subject={DECISION}
      field="status"
      legend={t(decisionLabels.verdict)}
      hideLegend
      choices={[...new Set([...leading, ...statuses])].map((status) => ({
        value: status,
        name: <span>{t(verdictLabels[status])}</span>,
        details: t(verdictHints[status]),
      }))}
      chosen={chosen ? [chosen] : []}
      clearLabel={t(decisionLabels.clearVerdict)}
      layout="row"
    />
  );
}

export function ReasonField({ value }: { value?: string }): ReactElement {
  const t = useTranslate();
  return (
    <TextField
      subject={DECISION}
      field="reason"
      label={t(decisionLabels.reason)}
      placeholder={t(useHasReason() ? decisionLabels.reasonGiven : decisionLabels.reasonHint)}
      value={value}
    />
  );
}

export function OptionalField({
  field,
  value,
}: {
  field: keyof typeof decisionLabels;
  value?: string;
}): ReactElement {
  const t = useTranslate();
  return (
    <TextField
      subject={DECISION}
      field={field}
      label={t(decisionLabels[field])}
      placeholder={t(answerLabels.optional)}
      value={value}
      rows={1}
    />
  );
}

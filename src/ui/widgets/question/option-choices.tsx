import { memo, type ReactElement } from 'react';
import { answerLabels } from '../../../core/labels/forms.js';
import { isClosed } from '../../../core/report/questions.js';
import type { QuestionModel } from '../../../core/response/model.js';
import { ChoiceGroup } from '../controls/choice-group.js';
import { Slot, type ChoiceSlots } from '../controls/slot.js';
import { useTranslate } from '../../store/hooks.js';

interface Props {
  question: QuestionModel;
  /** Counts from 1. */
  picked: number | undefined;
  slots?: ChoiceSlots[];
}

export const OptionChoices = memo(function OptionChoices({ question, picked, slots }: Props): ReactElement {
  const t = useTranslate();
  const choices = question.options.map((option, index) => {
    const barred = question.barred.includes(option.disposition);
    return {
      value: String(index + 1),
      disabled: isClosed(question) || barred,
      name: <Slot as="span">{slots?.[index]?.name}</Slot>,
      details: (
        <>
          <Slot>{slots?.[index]?.details}</Slot>
          {barred && <p className="problem">{t(answerLabels.barred)}</p>}
        </>
      ),
    };
  });
  return (
    <ChoiceGroup
      subject={question.id}
      field="option"
      legend={t(answerLabels.options)}
      hideLegend
      choices={choices}
      chosen={picked?.toString()}
      clearLabel={t(answerLabels.clearChoice)}
      layout="stack"
    />
  );
});

import type { ReactElement, ReactNode } from 'react';
import { answerLabels } from '../../../core/labels/forms.js';
import { isClosed } from '../../../core/report/questions.js';
import { answerKind, picksOf } from '../../../core/response/kinds/answer.js';
import type { QuestionModel } from '../../../core/response/model.js';
import { useInput, useLabelLanguage, useTranslate } from '../../store/hooks.js';
import { ChoiceGroup } from '../controls/choice-group.js';
import { Slot, type ChoiceSlots } from '../controls/slot.js';
import { QuickPicks } from './quick-picks.js';

interface Props {
  question: QuestionModel;
  options?: ChoiceSlots[];
  quickPicks?: ReactNode[];
}

/** A question's options or, where it has none, its quick picks. */
export function AnswerChoices({ question, options, quickPicks }: Props): ReactElement {
  const t = useTranslate();
  const fields = useInput(answerKind, question.id);
  const closed = isClosed(question);
  const choices = question.options.map((option, index) => {
    const barred = question.barred.includes(option.disposition);
    return {
      value: String(index + 1),
      disabled: closed || barred,
      name: <Slot as="span">{options?.[index]?.name}</Slot>,
      details: (
        <>
          <Slot>{options?.[index]?.details}</Slot>
          {barred && <p className="problem">{t(answerLabels.barred)}</p>}
        </>
      ),
    };
  });
  return (
    <div className="answer-choices" lang={useLabelLanguage()}>
      {choices.length > 0 && (
        <ChoiceGroup
          subject={question.id}
          field="option"
          legend={t(question.multiple ? answerLabels.pickSeveral : answerLabels.options)}
          hideLegend={!question.multiple}
          describedBy={`statement-${question.id}`}
          multiple={question.multiple}
          choices={choices}
          chosen={closed ? [] : picksOf(fields).map(({ option }) => String(option))}
          clearLabel={t(answerLabels.clearChoice)}
          layout="side-by-side"
        />
      )}
      {!closed && question.quickPicks.length > 0 && (
        <QuickPicks question={question} fields={fields} slots={quickPicks} />
      )}
    </div>
  );
}

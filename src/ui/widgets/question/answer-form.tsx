import type { ReactElement, ReactNode } from 'react';
import { answerLabels } from '../../../core/labels/forms.js';
import type { Label } from '../../../core/labels/label.js';
import { isClosed } from '../../../core/report/questions.js';
import { answerKind } from '../../../core/response/kinds/answer.js';
import type { QuestionModel } from '../../../core/response/model.js';
import { controlId } from '../controls/control.js';
import type { ChoiceSlots } from '../controls/slot.js';
import { TextField } from '../controls/text-field.js';
import { HeldList } from '../held/held-list.js';
import { editFields } from '../../store/edit.js';
import { useInput, useLabelLanguage, useTranslate } from '../../store/hooks.js';
import { AnswerState } from './answer-state.js';
import { DispositionSelect } from './disposition-select.js';
import { OptionChoices } from './option-choices.js';
import { QuickPicks } from './quick-picks.js';

interface Props {
  question: QuestionModel;
  options?: ChoiceSlots[];
  quickPicks?: ReactNode[];
}

function placeholderOf(question: QuestionModel): Label | undefined {
  if (isClosed(question)) return answerLabels.closed;
  if (question.status === 'answered') return answerLabels.answerAgain;
  return question.options.length ? answerLabels.ownWords : undefined;
}

export function AnswerForm({ question, options, quickPicks }: Props): ReactElement {
  const t = useTranslate();
  const { id } = question;
  const closed = isClosed(question);
  const fields = useInput(answerKind, id);
  const { pick, value, rationale, disposition } = closed ? ({} as typeof fields) : fields;
  const placeholder = placeholderOf(question);

  return (
    <div
      className={closed ? 'answer-form closed' : 'answer-form'}
      lang={useLabelLanguage()}
      role="group"
      aria-labelledby={`statement-${id}`}
    >
      {!closed && <HeldList subject={id} />}
      {question.options.length > 0 && (
        <OptionChoices question={question} picked={pick?.option} slots={options} />
      )}
      {!closed && question.quickPicks.length > 0 && (
        <QuickPicks question={question} fields={fields} slots={quickPicks} />
      )}
      <TextField
        subject={id}
        field="value"
        label={t(answerLabels.value)}
        value={value}
        placeholder={placeholder && t(placeholder)}
        rows={closed ? 1 : 2}
        disabled={closed}
      />
      {pick && value?.trim() && <p className="hint">{t(answerLabels.withPick)}</p>}
      <div className="answer-extras">
        {/* On a closed question, it would seem to say how the earlier answer was treated. */}
        {!closed && (
          <DispositionSelect
            question={question}
            value={pick?.disposition ?? disposition ?? 'answer'}
            disabled={Boolean(pick)}
          />
        )}
        <TextField
          subject={id}
          field="rationale"
          label={t(answerLabels.rationale)}
          value={rationale}
          placeholder={closed ? undefined : t(answerLabels.optional)}
          rows={1}
          disabled={closed}
        />
      </div>
      <AnswerState id={id} />
    </div>
  );
}

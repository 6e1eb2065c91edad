import { useEffect, useState, type ReactElement } from 'react';
import { answerLabels } from '../../../core/labels/forms.js';
import type { Label } from '../../../core/labels/label.js';
import { isClosed } from '../../../core/report/questions.js';
import { answerKind, combinePicks, picksOf, type AnswerFields } from '../../../core/response/kinds/answer.js';
import type { QuestionModel } from '../../../core/response/model.js';
import { setControl } from '../../store/edit.js';
import { useDerived, useInput, useLabelLanguage, useSession, useTranslate } from '../../store/hooks.js';
import { controlId } from '../controls/control.js';
import { TextField } from '../controls/text-field.js';
import { HeldList } from '../held/held-list.js';
import { DispositionSelect } from './disposition-select.js';
import { QuestionBadge } from './question-badge.js';

function placeholderOf(question: QuestionModel, isPicked: boolean): Label {
  if (isClosed(question)) return answerLabels.closed;
  if (isPicked) return answerLabels.addWords;
  if (question.status === 'answered') return answerLabels.answerAgain;
  return question.options.length ? answerLabels.ownWords : answerLabels.typeHere;
}

/** Opens the card of a settled question. */
function unfoldCard(id: string): void {
  document.getElementById(id)?.querySelector(':scope > details')?.setAttribute('open', '');
}

/** "Treat it as" and "Rationale". Until there is an answer they take no room, but a screen reader or a script finds them. */
function AnswerExtras({
  question,
  fields,
}: {
  question: QuestionModel;
  fields: Partial<AnswerFields>;
}): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const [wasFocused, setWasFocused] = useState(false);
  const isShown = wasFocused || answerKind.hasContent(fields);
  const picked = combinePicks(picksOf(fields));

  const tabIndex = isShown ? undefined : -1;

  function show(): void {
    setWasFocused(true);
    unfoldCard(question.id);
  }

  function askAgain(): void {
    setControl(session, question.id, 'disposition', 'reframe');
    document.getElementById(controlId({ subject: question.id, field: 'disposition' }))?.focus();
  }

  return (
    <>
      {!isShown && (
        <button type="button" className="quiet ask-again" onClick={askAgain}>
          {t(answerLabels.askAgain)}
        </button>
      )}
      <div className={isShown ? 'answer-extras' : 'unseen'} onFocus={show}>
        <DispositionSelect
          question={question}
          value={picked?.disposition ?? fields.disposition ?? 'answer'}
          disabled={Boolean(picked)}
          tabIndex={tabIndex}
        />
        <TextField
          subject={question.id}
          field="rationale"
          label={t(answerLabels.rationale)}
          value={fields.rationale}
          placeholder={t(answerLabels.optional)}
          tabIndex={tabIndex}
          rows={1}
        />
      </div>
    </>
  );
}

/** The person's own words on a question, and where the question stands. */
export function AnswerForm({ question }: { question: QuestionModel }): ReactElement {
  const t = useTranslate();
  const { id } = question;
  const closed = isClosed(question);
  const stored = useInput(answerKind, id);
  const fields = closed ? {} : stored;
  const isPicked = picksOf(fields).length > 0;

  // Nothing that will be sent, or that waits to be confirmed, stays folded away.
  const isHeld = useDerived(({ held }) => held.some(({ subject }) => subject === id));
  const isInUse = !closed && (isHeld || answerKind.hasContent(fields));
  useEffect(() => void (isInUse && unfoldCard(id)), [isInUse, id]);

  return (
    <div
      className="answer-form"
      lang={useLabelLanguage()}
      role="group"
      aria-labelledby={`statement-${id}`}
      onClick={() => unfoldCard(id)}
    >
      <QuestionBadge id={id} />
      {!closed && <HeldList subject={id} />}
      <TextField
        subject={id}
        field="value"
        label={t(answerLabels.value)}
        value={fields.value}
        placeholder={t(placeholderOf(question, isPicked))}
        rows={1}
        disabled={closed}
      />
      {isPicked && fields.value?.trim() && <p className="hint">{t(answerLabels.withPick)}</p>}
      {!closed && <AnswerExtras question={question} fields={fields} />}
      {question.status === 'answered' && !isInUse && <p className="hint">{t(answerLabels.earlierStands)}</p>}
    </div>
  );
}

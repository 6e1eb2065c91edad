import { memo, type ReactElement } from 'react';
import { answerLabels } from '../../../core/labels/forms.js';
import { useDerived, useTranslate } from '../../store/hooks.js';

/** What the next run will make of a question's answer, once it has one that can be exported. */
export const AnswerState = memo(function AnswerState({ id }: { id: string }): ReactElement | undefined {
  const t = useTranslate();
  const isAnswered = useDerived(({ progress }) => progress.answered.has(id));
  const isReframed = useDerived(({ progress }) => progress.reframed.has(id));
  const isBlocking = useDerived(({ progress }) => progress.blocking.has(id));
  if (!isAnswered && !isReframed) return undefined;
  return (
    <p className="answer-state">
      {isAnswered ? <span className="done">{t(answerLabels.answered)}</span> : t(answerLabels.reframed)}
      {isBlocking && ` · ${t(answerLabels.stillBlocks)}`}
    </p>
  );
});

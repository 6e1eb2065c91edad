import { memo, type ReactElement } from 'react';
import { stateLabels } from '../../../core/labels/forms.js';
import type { QuestionState } from '../../../core/response/progress.js';
import { useDerived, useLabelLanguage, useTranslate } from '../../store/hooks.js';

const TONES: Record<QuestionState, string> = {
  open: 'tag',
  incomplete: 'tag warn',
  answered: 'tag good',
  'sent-back': 'tag warn',
  reframed: 'tag',
  settled: 'tag',
};

/** Where a question stands, by the rules of export. */
export const QuestionBadge = memo(function QuestionBadge({ id }: { id: string }): ReactElement {
  const t = useTranslate();
  const state = useDerived(({ progress }) => progress.stateOf(id));
  const isBlocking = useDerived(({ progress }) => progress.blocking.has(id));
  const isUntouched = state === 'open' || state === 'settled';
  return (
    <span className="question-badge" lang={useLabelLanguage()}>
      {!(isBlocking && isUntouched) && <span className={TONES[state]}>{t(stateLabels[state])}</span>}
      {isBlocking && <span className="tag bad">{t(stateLabels.blocks)}</span>}
    </span>
  );
});

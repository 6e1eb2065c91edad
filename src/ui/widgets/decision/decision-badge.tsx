import type { ReactElement } from 'react';
import { stateLabels } from '../../../core/labels/forms.js';
import { DECISION } from '../../../core/response/problem.js';
import { useDerived, useTranslate } from '../../store/hooks.js';

/** "Decided" only for a decision that export accepts. */
export function DecisionBadge(): ReactElement {
  const t = useTranslate();
  const isDecided = useDerived(({ progress }) => progress.decided);
  const isFaulty = useDerived(({ problems }) => problems.some(({ subject }) => subject === DECISION));
  if (isDecided) return <span className="tag good">{t(stateLabels.decided)}</span>;
  if (isFaulty) return <span className="tag warn">{t(stateLabels.incomplete)}</span>;
  return <span className="tag">{t(stateLabels.undecided)}</span>;
}

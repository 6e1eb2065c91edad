import type { ReactElement } from 'react';
import { overviewLabels } from '../../../core/labels/overview.js';
import { phaseLabels, phaseTitle } from '../../../core/labels/phases.js';
import { useTranslate } from '../../store/hooks.js';

/** No phase is drawn as done: a task may skip any of them, and the report does not say. */
export function Phases({ current, next }: { current: string; next: string }): ReactElement | null {
  const t = useTranslate();
  const known = Object.keys(phaseLabels);
  if (!known.includes(current)) return null;
  return (
    <ol className="phases">
      {[...new Set([...known, next || current])].map((phase) => (
        <li
          key={phase}
          className={phase === next ? 'next' : undefined}
          aria-current={phase === current ? 'step' : undefined}
        >
          <span>{`${t(phaseTitle(phase))} `}</span>
          {(phase === current || phase === next) && (
            <small>{t(phase === current ? overviewLabels.thisRun : overviewLabels.next)}</small>
          )}
        </li>
      ))}
    </ol>
  );
}

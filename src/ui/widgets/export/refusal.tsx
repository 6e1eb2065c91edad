import type { ReactElement } from 'react';
import { exportLabels } from '../../../core/labels/export.js';
import { DECISION, type Problem } from '../../../core/response/problem.js';
import { controlId, describeProblem } from '../controls/control.js';
import { kindOf } from '../../../core/response/kinds/table.js';
import { useDerived, useSession, useTranslate } from '../../store/hooks.js';
import { exportDraft } from './export-draft.js';
import type { ExportRequest } from './outcome.js';

const UNDECIDED: Problem['code'][] = ['no-verdict', 'no-direction', 'unconfirmed'];

/** Why nothing was exported. Each entry leads to its field, and goes once that is fixed. */
export function Refusal({ request }: { request: ExportRequest }): ReactElement | undefined {
  const session = useSession();
  const t = useTranslate();
  const problems = useDerived((derived) => derived.problems);
  if (!problems.length) return undefined;

  return (
    <div className="callout bad refusal" role="alert">
      <h3>{t(exportLabels.refused)}</h3>
      <ul>
        {problems.map((problem) => (
          <li key={controlId(problem)}>
            <a href={`#${controlId(problem)}`}>
              {t(kindOf(session.model, problem.subject).name(problem.subject))}: {describeProblem(problem, t)}
            </a>
          </li>
        ))}
      </ul>
      {problems.some(({ subject, code }) => subject === DECISION && UNDECIDED.includes(code)) && (
        <p className="actions">
          <button type="button" onClick={() => exportDraft(session, { ...request, answersOnly: true })}>
            {t(exportLabels.answersOnly)}
          </button>
          {t(exportLabels.answersOnlyHint)}
        </p>
      )}
    </div>
  );
}

import { use, type ReactElement } from 'react';
import { exportLabels } from '../../../core/labels/export.js';
import { kindOf } from '../../../core/response/kinds/table.js';
import { DECISION, type Problem } from '../../../core/response/problem.js';
import { focusOn } from '../../navigation/scroll.js';
import { useDerived, useSession, useTranslate } from '../../store/hooks.js';
import { controlId, describeProblem, InPanel } from '../controls/control.js';
import { exportDraft } from './export-draft.js';
import type { ExportRequest } from './outcome.js';

function showInPanel(problem: Problem): void {
  const control = document.getElementById(controlId(problem, true));
  control?.scrollIntoView({ block: 'nearest' });
  if (control) focusOn(control);
}

function ProblemEntry({ problem }: { problem: Problem }): ReactElement {
  const { model } = useSession();
  const t = useTranslate();
  const { subject } = problem;
  const text = `${t(kindOf(model, subject).name(subject))}: ${describeProblem(problem, t)}`;
  if (!use(InPanel) || subject !== DECISION) return <a href={`#${controlId(problem)}`}>{text}</a>;
  return (
    <button type="button" className="quiet" onClick={() => showInPanel(problem)}>
      {text}
    </button>
  );
}

/** Why nothing was exported. Each entry leads to its field, and goes once that is fixed. */
export function Refusal({ request }: { request: ExportRequest }): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const problems = useDerived((derived) => derived.problems);
  const hasAnswers = useDerived(({ body }) => body.answers.length > 0);
  return (
    <>
      <b>{t(exportLabels.refused)}</b>
      <ul className="refusal">
        {problems.map((problem) => (
          <li key={controlId(problem)}>
            <ProblemEntry problem={problem} />
          </li>
        ))}
      </ul>
      {hasAnswers && problems.every(({ subject }) => subject === DECISION) && (
        <p className="actions">
          <button type="button" onClick={() => exportDraft(session, { ...request, answersOnly: true })}>
            {t(exportLabels.answersOnly)}
          </button>
          <span>{t(exportLabels.answersOnlyHint)}</span>
        </p>
      )}
    </>
  );
}

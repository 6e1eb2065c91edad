import { use, type ReactElement } from 'react';
import { dispositionLabels } from '../../../core/labels/dispositions.js';
import { contentsLabel, exportLabels, problemLabels } from '../../../core/labels/export.js';
import { verdictLabels } from '../../../core/labels/forms.js';
import type { Label } from '../../../core/labels/label.js';
import type { ResponseModel } from '../../../core/response/model.js';
import { DECISION } from '../../../core/response/problem.js';
import type { Answer } from '../../../core/sidecar/sidecar.js';
import { useDebouncedDraft, type DebouncedDraft } from '../../store/debounced-draft.js';
import { usePage, useSession, useTranslate, type Translate } from '../../store/hooks.js';
import { hasChangedSinceExport, isExported } from '../../store/session.js';
import { InPanel } from '../controls/control.js';
import { SubjectLinks } from '../controls/subject-links.js';

const MOST_ANSWERS = 20;

function decisionInWords({ body }: DebouncedDraft, t: Translate): string | undefined {
  const verdict = body.planDecision ?? body.analysisReview;
  return verdict ? t(verdictLabels[verdict.status]) : body.directionSelection?.optionId;
}

/** What the person might expect in the sidecar, or from it, and will not get. */
function omissionsOf(model: ResponseModel, derived: DebouncedDraft, isSent: boolean): [Label, string[]?][] {
  const { answers, body, problems, held, progress } = derived;
  const { decision } = model;
  const faulty = problems.map(({ subject }) => subject);
  const ofDecision = problems.flatMap(({ subject, code }): [Label][] =>
    subject === DECISION && code !== 'invalid' && !isSent ? [[problemLabels[code]]] : [],
  );
  const lines: [Label, string[]?][] = [
    ...ofDecision,
    // Only an export of the answers alone gets past a problem.
    isSent
      ? [exportLabels.notExported, faulty]
      : [exportLabels.incomplete, faulty.filter((subject) => subject !== DECISION)],
    [exportLabels.heldOut, held.filter(({ cause }) => cause !== 'gone').map(({ subject }) => subject)],
    [exportLabels.unanswered, progress.waiting.filter((id) => progress.stateOf(id) === 'open')],
  ];
  if (decision && !progress.decided && !faulty.includes(DECISION))
    lines.push([decision.key === 'directionSelection' ? exportLabels.noDirection : exportLabels.noVerdict]);
  if (
    answers.planDecision?.implementationOption &&
    body.planDecision &&
    body.planDecision.status !== 'approved'
  )
    lines.push([exportLabels.candidateDropped]);
  return lines.filter(([, subjects]) => subjects?.length !== 0);
}

function SentAnswers({ answers }: { answers: Answer[] }): ReactElement {
  const t = useTranslate();
  return (
    <ul className="sent-answers">
      {answers.slice(0, MOST_ANSWERS).map(({ id, value, disposition }) => (
        <li key={id}>
          <a className="subject" href={`#${id}`}>
            {id}
          </a>
          <span dir="auto">{value.slice(0, 200)}</span>
          {!['answer', 'select'].includes(disposition) && (
            <span className="tag">{t(dispositionLabels[disposition])}</span>
          )}
        </li>
      ))}
      {answers.length > MOST_ANSWERS && <li>{`+${answers.length - MOST_ANSWERS}`}</li>}
    </ul>
  );
}

/** What an export would send now, and what it would not. */
export function ResponseSummary(): ReactElement {
  const { model } = useSession();
  const t = useTranslate();
  const derived = useDebouncedDraft();
  const { body, notes, gate, progress } = derived;
  const isSent = usePage(isExported);
  const hasChanged = usePage(hasChangedSinceExport);
  const isInPanel = use(InPanel);
  const decided = progress.decided ? decisionInWords(derived, t) : undefined;
  // In the panel, the decision's own form says this just above.
  const staysBlocked = !isInPanel && body.planDecision?.status === 'approved' && gate?.open === false;

  return (
    <div className="response-summary">
      <p>
        <b>{t(contentsLabel(body.answers.length, decided ? notes.length : 0, decided))}</b>
      </p>
      {body.answers.length > 0 && <SentAnswers answers={body.answers} />}
      {omissionsOf(model, derived, isSent).map(([label, subjects = []]) => (
        <p key={label.en} className="omission">
          <span>{t(label)}</span>
          <SubjectLinks subjects={subjects} />
        </p>
      ))}
      {staysBlocked && <p className="omission">{t(exportLabels.staysBlocked)}</p>}
      {hasChanged && <p className="omission">{t(exportLabels.changedSince)}</p>}
    </div>
  );
}

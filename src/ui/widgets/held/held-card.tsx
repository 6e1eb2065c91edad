import type { ReactElement } from 'react';
import { dispositionLabels } from '../../../core/labels/dispositions.js';
import { draftLabels, heldCauses, noteLabels, noteOnLabel } from '../../../core/labels/drafts.js';
import { answerLabels, decisionLabels, verdictLabels } from '../../../core/labels/forms.js';
import type { Label } from '../../../core/labels/label.js';
import type { Fields } from '../../../core/response/draft/draft.js';
import { confirmHeld, type Held } from '../../../core/response/draft/held.js';
import { placeOf } from '../../../core/notes/notes.js';
import { anchorOf, subjectName } from '../controls/subject-links.js';
import { discard, edit } from '../../store/edit.js';
import { useSession, useTranslate, type Translate } from '../../store/hooks.js';

function linesOf(fields: Partial<Fields>, t: Translate): [Label, string | undefined][] {
  const { pick, direction, passage } = fields;
  const disposition = pick?.disposition ?? fields.disposition ?? 'answer';
  const verdict = Object.entries(verdictLabels).find(([status]) => status === fields.status)?.[1];
  return [
    [pick?.option ? draftLabels.picked : answerLabels.value, pick?.answer],
    [answerLabels.value, fields.value],
    [answerLabels.disposition, disposition === 'answer' ? undefined : t(dispositionLabels[disposition])],
    [answerLabels.rationale, fields.rationale],
    [decisionLabels.verdict, verdict && t(verdict)],
    [decisionLabels.candidates, fields.implementationOption],
    [
      direction?.id === fields.confirmedId ? decisionLabels.confirmed : draftLabels.picked,
      direction && `${direction.id} ${direction.name}`,
    ],
    [decisionLabels.affectedIds, fields.affectedIds?.join(', ')],
    [decisionLabels.reason, fields.reason],
    [decisionLabels.additionalEvidence, fields.additionalEvidence],
    [decisionLabels.requestedScopeChange, fields.requestedScopeChange],
    [decisionLabels.selectionNote, fields.selectionNote],
    [decisionLabels.constraints, fields.constraints],
    [noteOnLabel(passage ? placeOf(passage) : ''), passage && `“${passage.quote}”`],
    [noteLabels.note, fields.note],
  ];
}

export function HeldCard({ held }: { held: Held }): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const { name, subject, cause, fields } = held;

  // The card goes, so the focus needs another place.
  const home = cause === 'gone' ? 'needs-you' : anchorOf(subject);

  function drop(): void {
    discard(session, [name]);
    session.host?.reveal(home);
  }

  function confirm(): void {
    edit(session, confirmHeld(session.model, session.store.getState().draft, held, Date.now()));
    session.host?.reveal(home);
  }

  return (
    <div className="callout warn held">
      <p>
        {cause === 'gone' && <b>{subjectName(subject, t)} · </b>}
        {t(heldCauses[cause])}
      </p>
      <dl>
        {linesOf(fields, t).map(
          ([label, text], index) =>
            text && (
              <div key={index}>
                <dt>{t(label)}</dt>
                <dd>{text}</dd>
              </div>
            ),
        )}
      </dl>
      <div className="actions">
        {cause !== 'gone' && (
          <button type="button" onClick={confirm}>
            {t(draftLabels.confirm)}
          </button>
        )}
        <button type="button" onClick={drop}>
          {t(draftLabels.drop)}
        </button>
      </div>
    </div>
  );
}

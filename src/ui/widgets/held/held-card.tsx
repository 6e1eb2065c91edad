import { use, type ReactElement } from 'react';
import { draftLabels, heldCauses } from '../../../core/labels/drafts.js';
import { confirmHeld, describeHeld, type Held } from '../../../core/response/draft/held.js';
import { kindOf } from '../../../core/response/kinds/table.js';
import { discard, edit } from '../../store/edit.js';
import { InPanel } from '../controls/control.js';
import { useSession, useTranslate } from '../../store/hooks.js';

export function HeldCard({ held }: { held: Held }): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const { name, subject, cause } = held;
  const kind = kindOf(session.model, subject);

  const isInPanel = use(InPanel);

  /** The card goes, so the focus needs another place. */
  function moveFocus(): void {
    if (isInPanel) document.activeElement?.closest<HTMLElement>('[popover]')?.focus();
    else session.host.reveal(cause === 'gone' ? 'needs-you' : kind.anchor(subject));
  }

  function drop(): void {
    discard(session, [name]);
    moveFocus();
  }

  function confirm(): void {
    edit(session, confirmHeld(session.model, session.store.getState().draft, held, Date.now()));
    moveFocus();
  }

  return (
    <div className="callout warn held">
      <p>
        {cause === 'gone' && <b>{`${t(kind.name(subject))} · `}</b>}
        <span>{t(heldCauses[cause])}</span>
      </p>
      <dl>
        {describeHeld(session.model, held).map(([label, text], index) => (
          <div key={index}>
            <dt>{t(label)}</dt>
            <dd dir="auto">{typeof text === 'object' ? t(text) : text}</dd>
          </div>
        ))}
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

import type { ReactElement } from 'react';
import { decisionLabels, gateStopLabels } from '../../../core/labels/forms.js';
import { useDebouncedDraft } from '../../store/debounced-draft.js';
import { useSession, useTranslate } from '../../store/hooks.js';
import { SubjectLinks } from '../controls/subject-links.js';

/** What stands against an approval: the plan's gate, and the person's own answers that send the work back. */
export function GateStatus({ approved }: { approved: boolean }): ReactElement | undefined {
  const { isMarkdown } = useSession().model;
  const t = useTranslate();
  const { gate, progress } = useDebouncedDraft();
  const { sentBack } = progress;
  const isShut = gate?.open === false;

  if (!isShut && !sentBack.length) {
    // A Markdown plan has nothing that could block, so there is nothing to say.
    if (!gate || isMarkdown) return undefined;
    return (
      <div className="callout good" role="status">
        <p>{t(decisionLabels.gateOpen)}</p>
      </div>
    );
  }
  return (
    <div className="callout warn" role="status">
      {isShut && (
        <p>
          <span>{t(approved ? decisionLabels.staysBlocked : decisionLabels.gateShut)}</span>
          <SubjectLinks subjects={gate.blockingIds} />
        </p>
      )}
      {isShut && gate.stops.length > 0 && (
        <ul>
          {gate.stops.map(({ cause, fieldPath, found }) => (
            <li key={fieldPath}>
              <span>{`${t(gateStopLabels[cause])} `}</span>
              <code>{`${fieldPath}: ${found}`}</code>
            </li>
          ))}
        </ul>
      )}
      {sentBack.length > 0 && (
        <p>
          <span>
            {t(approved && !isShut ? decisionLabels.approvedAgainstAnswer : decisionLabels.sentBackBy)}
          </span>
          <SubjectLinks subjects={sentBack} />
        </p>
      )}
    </div>
  );
}

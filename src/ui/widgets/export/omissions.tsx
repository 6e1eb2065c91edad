import type { ReactElement } from 'react';
import { exportLabels } from '../../../core/labels/export.js';
import { fieldsOf } from '../../../core/response/draft/draft.js';
import { entryNameOf } from '../../../core/response/draft/entry-name.js';
import { SubjectLinks } from '../controls/subject-links.js';
import { GateStatus } from '../plan-decision/gate-status.js';
import { usePage, useSession, useTranslate } from '../../store/hooks.js';
import type { DebouncedDraft } from '../../store/debounced-draft.js';

/** What the person might expect in the sidecar, or from it, and will not get. */
export function Omissions({ draft, problems, held, body, gate, progress }: DebouncedDraft): ReactElement {
  const t = useTranslate();
  const outcome = usePage((state) => state.outcome);
  // Only an export of the answers alone gets past a problem.
  const isExported = 'draft' in outcome && outcome.draft === draft;

  const lines = [
    {
      label: isExported ? exportLabels.notExported : exportLabels.incomplete,
      subjects: outcome.kind === 'refused' ? [] : problems.map(({ subject }) => subject),
    },
    {
      label: exportLabels.heldOut,
      subjects: held.filter(({ cause }) => cause !== 'gone').map(({ subject }) => subject),
    },
  ];

  return (
    <>
      {lines.map(
        ({ label, subjects }) =>
          subjects.length > 0 && (
            <p key={label.en} className="callout warn">
              {t(label)}
              <SubjectLinks subjects={subjects} />
            </p>
          ),
      )}
      {progress.waiting.length > 0 && (
        <p className="callout">
          {t(exportLabels.unanswered)}
          <SubjectLinks subjects={progress.waiting} />
        </p>
      )}
      {gate?.open === false && body.planDecision?.status === 'approved' && (
        <GateStatus gate={gate} approved />
      )}
    </>
  );
}

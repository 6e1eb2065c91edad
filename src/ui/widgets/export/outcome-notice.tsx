import type { ReactElement } from 'react';
import { exportLabels } from '../../../core/labels/export.js';
import { usePage, useSession, useTranslate } from '../../store/hooks.js';
import { exportDraft } from './export-draft.js';
import { Refusal } from './refusal.js';

export function OutcomeNotice(): ReactElement | undefined {
  const session = useSession();
  const t = useTranslate();
  const outcome = usePage((state) => state.outcome);
  const hasChanged = usePage(({ draft }) => 'draft' in outcome && outcome.draft !== draft);

  switch (outcome.kind) {
    case 'none':
      return undefined;
    case 'saving':
      return <p className="callout">{t(exportLabels.saving)}</p>;
    case 'refused':
      return <Refusal request={outcome.request} />;
    case 'not-copied':
      return <p className="callout warn">{t(exportLabels.notCopied)}</p>;
    case 'not-saved':
      return (
        <div className="callout bad" role="alert">
          <p>
            <b>{t(exportLabels.notSaved)}</b> {outcome.reason ?? t(exportLabels.serverGone)}
          </p>
          <p className="actions">
            <button
              type="button"
              onClick={() => exportDraft(session, { ...outcome.request, via: 'download' })}
            >
              {t(exportLabels.downloadInstead)}
            </button>
            {t(exportLabels.stillHere)}
          </p>
        </div>
      );
    case 'would-lose':
      return (
        <div className="callout warn" role="alert">
          <p>
            {outcome.loss.kind === 'blocks'
              ? `${t(exportLabels.wouldLose)} ${outcome.loss.headings.join(', ')}.`
              : t(exportLabels.unreadable)}{' '}
            {t(exportLabels.copyKept)}
          </p>
          <p className="actions">
            <button type="button" onClick={() => exportDraft(session, { ...outcome.request, force: true })}>
              {t(exportLabels.replace)}
            </button>
            <button type="button" onClick={() => session.store.setState({ outcome: { kind: 'none' } })}>
              {t(exportLabels.cancel)}
            </button>
          </p>
        </div>
      );
    default:
      if (hasChanged) return <p className="callout warn">{t(exportLabels.changedSince)}</p>;
      return (
        <p className="callout good">
          {t(exportLabels[outcome.kind])} <code className="place">{outcome.path}</code>
        </p>
      );
  }
}

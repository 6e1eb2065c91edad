import { useMemo, type ReactElement } from 'react';
import { exportLabels } from '../../../core/labels/export.js';
import { hasContent } from '../../../core/response/draft/entries.js';
import { sidecarPlaceOf } from '../../../core/response/frontmatter.js';
import { copyText } from '../../browser/clipboard.js';
import { discard } from '../../store/edit.js';
import { useHydrated, useLabelLanguage, usePage, useSession, useTranslate } from '../../store/hooks.js';
import { useDebouncedDraft } from '../../store/debounced-draft.js';
import { exportDraft, OUTCOME_ID, sidecarTextOf } from './export-draft.js';
import { Omissions } from './omissions.js';
import { OutcomeNotice } from './outcome-notice.js';

export function ExportReview(): ReactElement {
  const session = useSession();
  const { model, server } = session;
  const t = useTranslate();
  const isHydrated = useHydrated();
  const debounced = useDebouncedDraft();
  const { body } = debounced;
  const preview = useMemo(() => (isHydrated ? sidecarTextOf(model, body) : ''), [isHydrated, model, body]);
  const exported = usePage(({ outcome, draft }) =>
    'draft' in outcome && outcome.draft === draft ? outcome.text : undefined,
  );

  async function copy(): Promise<void> {
    const { outcome } = session.store.getState();
    if (!('text' in outcome) || exported === undefined) return exportDraft(session, { via: 'copy' });
    const copied = await copyText(exported);
    const label = copied ? exportLabels.textCopied : exportLabels.notCopied;
    session.store.setState({ message: { tone: copied ? 'info' : 'bad', label } });
  }

  return (
    <div className="export-review" lang={useLabelLanguage()}>
      <div id={OUTCOME_ID} tabIndex={-1}>
        <OutcomeNotice />
      </div>
      <Omissions {...debounced} />
      {exported === undefined && (
        <p className="hint">
          {t(server ? exportLabels.willSave : exportLabels.belongs)}{' '}
          <code className="place">{server?.sidecarPath ?? sidecarPlaceOf(model)}</code>
          {t(exportLabels.timeHint)}
        </p>
      )}
      <pre className="sidecar-text" role="region" aria-label={t(exportLabels.text)} tabIndex={0}>
        {exported ?? preview}
      </pre>
      <div className="actions">
        {server && (
          <button type="button" className="primary" onClick={() => exportDraft(session)}>
            {t(exportLabels.save)}
          </button>
        )}
        <button
          type="button"
          className={server ? undefined : 'primary'}
          onClick={() => exportDraft(session, { via: 'download' })}
        >
          {t(exportLabels.download)}
        </button>
        <button type="button" onClick={copy}>
          {t(exportLabels.copy)}
        </button>
        <DiscardDraft />
      </div>
    </div>
  );
}

function DiscardDraft(): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const isEmpty = usePage(({ draft }) => !Object.values(draft).some(hasContent));

  function discardAll(): void {
    discard(session, Object.keys(session.store.getState().draft));
    // The button is disabled now, and cannot keep the focus.
    session.host.reveal('export');
  }

  return (
    <button type="button" className="quiet" disabled={isEmpty} onClick={discardAll}>
      {t(exportLabels.discard)}
    </button>
  );
}

import { useMemo, useState, type ReactElement } from 'react';
import { exportLabels } from '../../../core/labels/export.js';
import { hasContent } from '../../../core/response/draft/entries.js';
import { copyText } from '../../browser/clipboard.js';
import { useDebouncedDraft } from '../../store/debounced-draft.js';
import { discard } from '../../store/edit.js';
import { useLabelLanguage, usePage, useSession, useTranslate } from '../../store/hooks.js';
import { isExported, type PageState } from '../../store/session.js';
import { exportDraft, sidecarPathOf, sidecarTextOf } from './export-draft.js';
import { ResponseSummary } from './response-summary.js';
import { SendButton } from './send-button.js';

/** The text that left the page, for as long as the draft still says the same. */
const exportedText = (state: PageState): string | undefined =>
  isExported(state) && 'text' in state.outcome ? state.outcome.text : undefined;

function SidecarText(): ReactElement {
  const session = useSession();
  const { model, server } = session;
  const t = useTranslate();
  const { body } = useDebouncedDraft();
  const preview = useMemo(() => sidecarTextOf(model, body), [model, body]);
  return (
    <>
      <p className="hint">
        <span>{`${t(server ? exportLabels.willSave : exportLabels.belongs)} `}</span>
        <code className="place">{sidecarPathOf(session)}</code>
      </p>
      <pre className="sidecar-text" role="region" aria-label={t(exportLabels.text)} tabIndex={0}>
        {usePage(exportedText) ?? preview}
      </pre>
    </>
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

/** The end of the page: what will be sent, each way to export it, and its exact text. */
export function ExportReview(): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const [showsText, setShowsText] = useState(false);

  async function copy(): Promise<void> {
    const exported = exportedText(session.store.getState());
    if (exported === undefined) return exportDraft(session, { via: 'copy' });
    const isCopied = await copyText(exported);
    const label = isCopied ? exportLabels.textCopied : exportLabels.textNotCopied;
    session.store.setState({ message: { tone: isCopied ? 'info' : 'bad', label } });
  }

  return (
    <div className="export-review" lang={useLabelLanguage()}>
      <ResponseSummary />
      <div className="actions">
        <SendButton />
        {session.server && (
          <button type="button" onClick={() => exportDraft(session, { via: 'download' })}>
            {t(exportLabels.download)}
          </button>
        )}
        <button type="button" onClick={copy}>
          {t(exportLabels.copy)}
        </button>
        <button
          type="button"
          className="quiet"
          aria-expanded={showsText}
          onClick={() => setShowsText(!showsText)}
        >
          {t(exportLabels.showText)}
        </button>
        <DiscardDraft />
      </div>
      {showsText && <SidecarText />}
    </div>
  );
}

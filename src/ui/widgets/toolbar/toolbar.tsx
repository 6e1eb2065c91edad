import type { MouseEvent, ReactElement } from 'react';
import { draftLabels } from '../../../core/labels/drafts.js';
import { exportLabels } from '../../../core/labels/export.js';
import { answeredLabel, blockingLabel, pageLabels, toolbarLabels } from '../../../core/labels/page.js';
import { exportDraft } from '../export/export-draft.js';
import { useDerived, useLabelLanguage, usePage, useSession, useTranslate } from '../../store/hooks.js';
import { goToOpenQuestion } from '../../store/question-order.js';
import { hasChangedSinceExport } from '../../store/session.js';
import { PANEL_ID, VerdictPanel } from '../decision/verdict-panel.js';
import { OutcomeNotice } from '../export/outcome-notice.js';
import { Menu } from './menu.js';
import { Messages } from './messages.js';
import { ShortcutHelp } from './shortcut-help.js';

function Progress(): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const answered = useDerived(({ progress }) =>
    t(answeredLabel(progress.answered.size, progress.asked.length)),
  );
  const blocking = useDerived(({ progress }) => progress.blocking.size);
  return (
    <button
      type="button"
      className="progress"
      data-repeat=""
      title={t(toolbarLabels.nextOpen)}
      onClick={() => goToOpenQuestion(session, 1)}
    >
      <span>{answered}</span>
      {blocking > 0 && (
        <span className="blocking">
          <span className="dot"> · </span>
          <span>{t(blockingLabel(blocking))}</span>
        </span>
      )}
    </button>
  );
}

function DraftState(): ReactElement {
  const t = useTranslate();
  const isKept = usePage(({ keeping }) => keeping === 'kept');
  const hasChanged = usePage(hasChangedSinceExport);
  return (
    <span className="draft-state">
      {isKept && <span className="done">{t(draftLabels.kept)}</span>}
      {hasChanged && <span className="wide-only">{` · ${t(exportLabels.changedShort)}`}</span>}
    </span>
  );
}

function VerdictButton(): ReactElement {
  const { model, store } = useSession();
  const t = useTranslate();
  const isOpen = usePage((state) => state.verdictOpen);

  // As the popover's target, the button is not "outside" it. The store opens it, once it has its content.
  function toggle(event: MouseEvent): void {
    event.preventDefault();
    store.setState({ verdictOpen: !isOpen });
  }
  return (
    <button
      type="button"
      className={model.decision && 'primary'}
      popoverTarget={PANEL_ID}
      aria-haspopup="dialog"
      onClick={toggle}
    >
      {t(model.decision ? exportLabels.decide : exportLabels.review)}
    </button>
  );
}

/** Scripts find this button by the name "Export user response", also while it says that it sends. */
function ExportButton(): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const isAwaited = usePage(({ agent }) => agent === 'waiting');
  const name = t(toolbarLabels.export);
  return (
    <button
      type="button"
      className={session.model.decision ? 'export-button' : 'export-button primary'}
      aria-label={isAwaited ? `${t(exportLabels.send)}: ${name}` : name}
      onClick={() => exportDraft(session)}
    >
      <span className="wide-only">{isAwaited ? t(exportLabels.send) : name}</span>
      <span className="narrow-only">{t(isAwaited ? exportLabels.sendShort : toolbarLabels.exportShort)}</span>
    </button>
  );
}

function LanguageSwitch(): ReactElement {
  const { store } = useSession();
  const t = useTranslate();
  const showSource = usePage((state) => state.showSource);
  const name = t(showSource ? toolbarLabels.showTranslation : toolbarLabels.showSource);
  return (
    <button
      type="button"
      className="quiet language"
      aria-label={name}
      onClick={() => store.setState({ showSource: !showSource })}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path
          d="M1.5 8h13a6.5 6.5 0 0 0-13 0 6.5 6.5 0 0 0 13 0M8 1.5c3.5 3.5 3.5 9.5 0 13-3.5-3.5-3.5-9.5 0-13"
          strokeWidth="1.1"
        />
      </svg>
      <span className="wide-only">{name}</span>
    </button>
  );
}

/** What is always in reach. */
export function Toolbar(): ReactElement {
  const { model, translated } = useSession();
  const t = useTranslate();
  const helpOpen = usePage((state) => state.helpOpen);
  const verdictOpen = usePage((state) => state.verdictOpen);
  const isAwaited = usePage(({ agent }) => agent === 'waiting');

  return (
    <div lang={useLabelLanguage()}>
      <div className="bar">
        <button
          type="button"
          className="icon contents-button"
          popoverTarget="contents"
          aria-label={t(pageLabels.contents)}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M2 4h12M2 8h12M2 12h12" />
          </svg>
        </button>
        <span className="run-name">{model.taskKey}</span>
        <Progress />
        <DraftState />
        {isAwaited && <span className="tag accent wide-only">{t(exportLabels.agentWaits)}</span>}
        {translated && <LanguageSwitch />}
        <Menu />
        <VerdictButton />
        <ExportButton />
      </div>
      <VerdictPanel />
      {!verdictOpen && <OutcomeNotice />}
      {isAwaited && <p className="agent-waits narrow-only">{t(exportLabels.agentWaits)}</p>}
      <Messages />
      {helpOpen && <ShortcutHelp />}
    </div>
  );
}

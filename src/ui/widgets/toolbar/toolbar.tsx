import type { ReactElement } from 'react';
import { draftLabels } from '../../../core/labels/drafts.js';
import { exportLabels } from '../../../core/labels/export.js';
import { answeredLabel, blockingLabel, pageLabels, toolbarLabels } from '../../../core/labels/page.js';
import { exportDraft } from '../export/export-draft.js';
import { NoteEditor } from '../../notes/note-editor.js';
import { useDerived, useLabelLanguage, usePage, useSession, useTranslate } from '../../store/hooks.js';
import { goToOpenQuestion } from '../../store/question-order.js';
import { Menu } from './menu.js';
import { Messages } from './messages.js';
import { useScrollRoom } from './scroll-room.js';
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
      title={t(toolbarLabels.nextOpen)}
      onClick={() => goToOpenQuestion(session, 1)}
    >
      <span>{answered}</span>
      {blocking > 0 && (
        <span className="blocking">
          <span className="dot"> · </span>
          {t(blockingLabel(blocking))}
        </span>
      )}
    </button>
  );
}

function DraftState(): ReactElement {
  const t = useTranslate();
  const isKept = usePage(({ keeping }) => keeping === 'kept');
  if (usePage(({ outcome }) => outcome.kind === 'saving'))
    return <span className="draft-state">{t(exportLabels.saving)}</span>;
  return <span className="draft-state">{isKept && <span className="done">{t(draftLabels.kept)}</span>}</span>;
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
  const session = useSession();
  const { model, translated } = session;
  const t = useTranslate();
  const editingNote = usePage((state) => state.editingNote);
  const helpOpen = usePage((state) => state.helpOpen);
  useScrollRoom('editor', editingNote !== undefined);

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
        {translated && <LanguageSwitch />}
        <Menu />
        <button
          type="button"
          className="primary"
          aria-label={t(toolbarLabels.export)}
          onClick={() => exportDraft(session)}
        >
          <span className="wide-only">{t(toolbarLabels.export)}</span>
          <span className="narrow-only">{t(toolbarLabels.exportShort)}</span>
        </button>
      </div>
      <Messages />
      {editingNote && <NoteEditor key={editingNote} id={editingNote} />}
      {helpOpen && <ShortcutHelp />}
    </div>
  );
}

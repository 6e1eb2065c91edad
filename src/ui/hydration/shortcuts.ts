import { keepShortcutsOn, readShortcutsOn } from '../storage/preferences.js';
import { currentPassage } from '../notes/passages.js';
import type { PageContext } from '../navigation/page-context.js';
import { listenForShortcuts } from './shortcut-keys.js';
import { exportDraft } from '../widgets/export/export-draft.js';
import { ROW_PICKER_ID } from '../notes/note-list.js';
import { undoDiscard } from '../store/edit.js';
import type { Host, Session } from '../store/session.js';
import { startNoteInText } from '../notes/connect-notes.js';

export function connectShortcuts(session: Session, context: PageContext, host: Host): void {
  const { model, store } = session;
  store.setState({ shortcutsOn: readShortcutsOn() });
  store.subscribe(
    (now, before) => now.shortcutsOn !== before.shortcutsOn && keepShortcutsOn(now.shortcutsOn),
  );

  function addNote(): void {
    const passage = currentPassage();
    if (passage) startNoteInText(session, passage);
    else host.reveal(ROW_PICKER_ID);
  }
  listenForShortcuts(context, {
    areOn: () => store.getState().shortcutsOn,
    goToOpenQuestion: host.goToOpenQuestion,
    addNote: model.decision && addNote,
    undo: () => undoDiscard(session),
    exportDraft: () => void exportDraft(session),
    showHelp: () => store.setState({ helpOpen: true }),
  });
}

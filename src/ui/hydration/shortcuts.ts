import { keepShortcutsOn, readShortcutsOn } from '../storage/preferences.js';
import { currentPassage } from '../notes/passages.js';
import type { PageContext } from '../navigation/page-context.js';
import { focusedQuestion, listenForShortcuts } from './shortcut-keys.js';
import { exportDraft } from '../widgets/export/export-draft.js';
import { ROW_PICKER_ID } from '../notes/note-list.js';
import { goToOpenQuestion } from '../store/question-order.js';
import { undoDiscard } from '../store/edit.js';
import type { Session } from '../store/session.js';
import { startNoteInText } from '../notes/connect-notes.js';

export function connectShortcuts(session: Session, context: PageContext): void {
  const { model, store, host } = session;
  store.setState({ shortcutsOn: readShortcutsOn() });
  store.subscribe(
    (now, before) => now.shortcutsOn !== before.shortcutsOn && keepShortcutsOn(now.shortcutsOn),
  );

  function rememberQuestion(): void {
    const id = focusedQuestion()?.id;
    if (id && id !== store.getState().visitedQuestion) store.setState({ visitedQuestion: id });
  }
  document.addEventListener('focusin', rememberQuestion, { signal: context.signal });

  function addNote(): void {
    const passage = currentPassage();
    if (passage) startNoteInText(session, passage);
    else host.reveal(ROW_PICKER_ID);
  }
  listenForShortcuts(context, {
    areOn: () => store.getState().shortcutsOn,
    goToOpenQuestion: (step) => goToOpenQuestion(session, step),
    addNote: model.decision && addNote,
    undo: () => undoDiscard(session),
    exportDraft: () => void exportDraft(session),
    showHelp: () => store.setState({ helpOpen: true }),
  });
}

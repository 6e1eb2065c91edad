import { keepShortcutsOn, readShortcutsOn } from '../storage/preferences.js';
import type { PageContext } from '../navigation/page-context.js';
import { focusedQuestion, listenForShortcuts } from './shortcut-keys.js';
import { exportDraft } from '../widgets/export/export-draft.js';
import { goToOpenQuestion } from '../store/question-order.js';
import { undoDiscard } from '../store/edit.js';
import type { Session } from '../store/session.js';
import { noteShortcuts } from '../notes/connect-notes.js';

export function connectShortcuts(session: Session, context: PageContext): void {
  const { model, store } = session;
  store.setState({ shortcutsOn: readShortcutsOn() });
  store.subscribe(
    (now, before) => now.shortcutsOn !== before.shortcutsOn && keepShortcutsOn(now.shortcutsOn),
  );

  function rememberQuestion(): void {
    const id = focusedQuestion()?.id;
    if (id && id !== store.getState().visitedQuestion) store.setState({ visitedQuestion: id });
  }
  document.addEventListener('focusin', rememberQuestion, { signal: context.signal });

  listenForShortcuts(context, {
    areOn: () => store.getState().shortcutsOn,
    goToOpenQuestion: (step) => goToOpenQuestion(session, step),
    notes: model.decision && noteShortcuts(session),
    undo: () => undoDiscard(session),
    openVerdict: () => store.setState({ verdictOpen: true }),
    exportDraft: () => void exportDraft(session),
    showHelp: () => store.setState({ helpOpen: true }),
  });
}

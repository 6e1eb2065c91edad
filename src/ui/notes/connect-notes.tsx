import { createRoot } from 'react-dom/client';
import type { NoteKind } from '../../core/notes/format.js';
import { isWritten, noteOf } from '../../core/notes/notes.js';
import type { PageContext } from '../navigation/page-context.js';
import { show } from '../navigation/scroll.js';
import { connectRepeatButtons } from '../rounds/repeat-note.js';
import { derive } from '../store/derive.js';
import { SessionContext } from '../store/hooks.js';
import type { Session } from '../store/session.js';
import { editing, openNote, startNoteInText } from './note-actions.js';
import { offerNotes } from './note-button.js';
import { ROW_PICKER_ID } from './note-list.js';
import { NoteMargin } from './note-margin.js';
import { markNotes, noteMarkedAt } from './note-marks.js';
import { currentPassage } from './passages.js';
import { moveSelectionByKeys, selectBlock } from './select-by-keys.js';

/** The keys that make notes. With nothing selected, N offers the rows to pick from, or else selects a block. */
export function noteShortcuts(session: Session): Record<string, () => void> {
  const start = (kind: NoteKind) => (): void => {
    const passage = currentPassage();
    const picker = kind === 'comment' && document.getElementById(ROW_PICKER_ID);
    if (passage) startNoteInText(session, passage, kind);
    else if (picker) show(picker);
    else selectBlock();
  };
  return {
    s: selectBlock,
    n: start('comment'),
    q: start('question'),
    r: start('replace'),
    x: start('remove'),
  };
}

/** Another tab, Undo or a loaded sidecar may change the note that is open. */
function keepEditorCurrent({ model, store }: Session): void {
  const { note } = editing.getState();
  const stored = note && noteOf(model, store.getState().draft, note.id);
  if (stored && isWritten(stored) && stored.text !== note.text) editing.setState({ note: stored });
}

function mountMargin(session: Session, { signal, complete }: PageContext): void {
  const container = document.body.appendChild(document.createElement('div'));
  const root = createRoot(container);
  const render = (): void =>
    root.render(
      <SessionContext value={session}>
        <NoteMargin margin={document.getElementById('margin')} />
      </SessionContext>,
    );
  // The margin comes after the report, and a note may be started before it has arrived.
  render();
  void complete.then(() => signal.aborted || render());
  signal.addEventListener('abort', () => {
    root.unmount();
    container.remove();
  });
}

/** Joins the notes in the draft to the report's text. */
export function connectNotes(session: Session, context: PageContext): void {
  const { model, store } = session;
  const { signal, complete } = context;
  offerNotes(context, (passage, kind) => startNoteInText(session, passage, kind));
  moveSelectionByKeys(signal);
  mountMargin(session, context);
  connectRepeatButtons(session, context);

  function openMarked({ target }: MouseEvent): void {
    const id = noteMarkedAt(target);
    if (id && getSelection()?.isCollapsed) openNote(session, id);
  }
  document.addEventListener('click', openMarked, { signal });

  function mark(): void {
    if (signal.aborted) return;
    const { note: open } = editing.getState();
    const written = derive(model, store.getState().draft).notes.filter(({ id }) => id !== open?.id);
    markNotes(open ? [...written, open] : written);
  }
  void complete.then(() => {
    if (signal.aborted) return;
    mark();
    store.subscribe(({ draft }, before) => {
      if (draft === before.draft) return;
      keepEditorCurrent(session);
      mark();
    });
  });
  const stop = editing.subscribe(mark);
  signal.addEventListener('abort', () => {
    stop();
    editing.setState({}, true);
    markNotes([]);
  });
}

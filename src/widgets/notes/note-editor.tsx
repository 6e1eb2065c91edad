import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { noteLabels, noteOnLabel } from '../../labels/drafts.js';
import { placeOf } from '../../response/draft/notes.js';
import { TextField } from '../controls/text-field.js';
import { useFields, useSession, useTranslate } from '../session/hooks.js';
import { closeNote, deleteNote } from './note-actions.js';

/** Not modal, so that the person can go on reading while they write. */
export function NoteEditor({ id }: { id: string }): ReactElement | undefined {
  const session = useSession();
  const t = useTranslate();
  const panel = useRef<HTMLDivElement>(null);
  const { passage, note } = useFields(id);

  useEffect(() => {
    const before = document.activeElement;
    panel.current?.querySelector('textarea')?.focus({ preventScroll: true });
    return () => {
      if (before instanceof HTMLElement) before.focus({ preventScroll: true });
    };
  }, []);

  function closeOnEscape({ key, nativeEvent }: KeyboardEvent): void {
    if (key === 'Escape' && !nativeEvent.isComposing) closeNote(session);
  }

  return (
    passage && (
      <div
        ref={panel}
        className="note-editor"
        role="dialog"
        aria-label={t(noteOnLabel(placeOf(passage)))}
        onKeyDown={closeOnEscape}
      >
        <p className="note-place">{placeOf(passage)}</p>
        <blockquote>{passage.quote}</blockquote>
        <TextField subject={id} field="note" label={t(noteLabels.note)} value={note} rows={3} />
        <div className="actions">
          <button type="button" className="primary" onClick={() => closeNote(session)}>
            {t(noteLabels.done)}
          </button>
          <button type="button" className="quiet" onClick={() => deleteNote(session, id)}>
            {t(noteLabels.remove)}
          </button>
        </div>
      </div>
    )
  );
}

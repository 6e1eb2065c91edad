import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { noteLabels, noteOnLabel } from '../../core/labels/drafts.js';
import { placeOf } from '../../core/notes/notes.js';
import { TextField } from '../widgets/controls/text-field.js';
import { useFields, useSession, useTranslate } from '../store/hooks.js';
import { closeNote, deleteNote } from './note-actions.js';
import { QuotedPassage } from './quoted-passage.js';

/** Not modal, so that the person can go on reading while they write. */
export function NoteEditor({ id }: { id: string }): ReactElement | undefined {
  const session = useSession();
  const t = useTranslate();
  const panel = useRef<HTMLDivElement>(null);
  const { passage, note } = useFields(id);

  useEffect(() => {
    const before = document.activeElement;
    const box = panel.current?.querySelector('textarea');
    box?.focus({ preventScroll: true });
    box?.setSelectionRange(box.value.length, box.value.length);
    return () => {
      if (before instanceof HTMLElement) before.focus({ preventScroll: true });
    };
  }, []);

  function closeOnKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, nativeEvent } = event;
    if (nativeEvent.isComposing || !(key === 'Escape' || (key === 'Enter' && (ctrlKey || metaKey)))) return;
    // The key must not also press the button or link that gets the focus back.
    event.preventDefault();
    closeNote(session);
  }

  return (
    passage && (
      <div
        ref={panel}
        className="note-editor"
        role="dialog"
        aria-label={t(noteOnLabel(placeOf(passage)))}
        onKeyDown={closeOnKey}
      >
        <QuotedPassage passage={passage} />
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

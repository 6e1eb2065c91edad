import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { noteKindLabels, noteLabels, noteOnLabel } from '../../core/labels/notes.js';
import { isEdit, NOTE_KINDS, type NoteKind } from '../../core/notes/format.js';
import { isWritten, type Note } from '../../core/notes/notes.js';
import { nameOfPlace, placeOf } from '../../core/notes/passage.js';
import { useSession, useTextLanguage, useTranslate } from '../store/hooks.js';
import { blankNote, changeNote, closeNote, deleteNote } from './note-actions.js';
import { QuotedPassage } from './note-view.js';

const BOX_LABELS = {
  comment: noteLabels.note,
  question: noteLabels.yourQuestion,
  replace: noteLabels.replaceWith,
};

/** A remark is no replacement, nor the other way round. So once words are typed, they keep their sort of note. */
function canBecome(note: Note, kind: NoteKind): boolean {
  if (isEdit(kind) && !note.passage.source) return false;
  const hasWords = note.kind !== 'remove' && isWritten(note);
  return kind === note.kind || !hasWords || !(isEdit(kind) || isEdit(note.kind));
}

function KindChoice({ note }: { note: Note }): ReactElement {
  const session = useSession();
  const t = useTranslate();
  function choose(kind: NoteKind): void {
    const keepsWords = !isEdit(kind) && !isEdit(note.kind);
    changeNote(session, keepsWords ? { ...note, kind } : blankNote(note.id, kind, note.passage));
  }
  return (
    <div className="note-kinds" role="group" aria-label={t(noteLabels.kind)}>
      {NOTE_KINDS.map((kind) => (
        <button
          key={kind}
          type="button"
          aria-pressed={kind === note.kind}
          disabled={!canBecome(note, kind)}
          onClick={() => kind !== note.kind && choose(kind)}
        >
          {t(noteKindLabels[kind])}
        </button>
      ))}
    </div>
  );
}

/** Not modal, so that the person can go on reading while they write. */
export function NoteEditor({ note }: { note: Note }): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const language = useTextLanguage();
  const panel = useRef<HTMLDivElement>(null);
  const { id, kind, passage, text } = note;

  useEffect(() => {
    const before = document.activeElement;
    return () => {
      if (before instanceof HTMLElement && document.activeElement === document.body)
        before.focus({ preventScroll: true });
    };
  }, []);

  useEffect(() => {
    const box = panel.current?.querySelector('textarea');
    (box ?? panel.current?.querySelector<HTMLElement>('.primary'))?.focus({ preventScroll: true });
    box?.setSelectionRange(box.value.length, box.value.length);
  }, [kind]);

  function closeOnKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, nativeEvent } = event;
    // Safari ends a composition before it sends the key that ended it, and gives that key the code 229.
    if (nativeEvent.isComposing || nativeEvent.keyCode === 229) return;
    if (key !== 'Escape' && !(key === 'Enter' && (ctrlKey || metaKey))) return;
    // The key must not also press the button or link that gets the focus back.
    event.preventDefault();
    closeNote(session);
  }

  return (
    <div
      ref={panel}
      className="note-editor"
      data-for={id}
      data-kind={kind}
      role="dialog"
      aria-label={t(noteOnLabel(nameOfPlace(placeOf(passage))))}
      onKeyDown={closeOnKey}
    >
      <QuotedPassage note={note} />
      <KindChoice note={note} />
      {kind !== 'remove' && (
        <textarea
          aria-label={t(BOX_LABELS[kind])}
          placeholder={t(BOX_LABELS[kind])}
          lang={language}
          dir="auto"
          rows={3}
          value={text}
          onChange={({ target }) => changeNote(session, { ...note, text: target.value })}
        />
      )}
      <div className="actions">
        <button type="button" className="primary" onClick={() => closeNote(session)}>
          {t(noteLabels.done)}
        </button>
        <button type="button" className="quiet" onClick={() => deleteNote(session, id)}>
          {t(noteLabels.delete)}
        </button>
      </div>
    </div>
  );
}

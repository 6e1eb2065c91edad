import { useState, type ReactElement } from 'react';
import { noteLabels } from '../../core/labels/notes.js';
import { NOTE_PREFIX } from '../../core/response/draft/entry-name.js';
import { useDerived, useLabelLanguage, useSession, useTranslate } from '../store/hooks.js';
import { RowSearch } from '../widgets/controls/row-search.js';
import { HeldNote } from './held-note.js';
import { deleteNote, openNote, revealNote, startNote } from './note-actions.js';
import { NoteWords, QuotedPassage } from './note-view.js';
import { NOTABLE_ROW, passageOfBlock } from './passages.js';

export const ROW_PICKER_ID = 'row-picker';

function RowPicker(): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const [rowIds, setRowIds] = useState<string[]>();
  const allRowIds = (): string[] => [...document.querySelectorAll(NOTABLE_ROW)].map(({ id }) => id);

  function start(id: string): void {
    const row = document.getElementById(id);
    if (row) startNote(session, passageOfBlock(row));
  }

  return (
    <details
      className="row-picker"
      onToggle={({ currentTarget }) => setRowIds(currentTarget.open ? allRowIds() : undefined)}
    >
      <summary id={ROW_PICKER_ID}>{t(noteLabels.onRow)}</summary>
      {rowIds && (
        <RowSearch
          rowIds={rowIds}
          renderRow={(id, content) => (
            <button type="button" onClick={() => start(id)}>
              {content}
            </button>
          )}
        />
      )}
    </details>
  );
}

export function NoteList(): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const notes = useDerived((derived) => (derived.notes.length ? derived.notes : undefined));
  const held = useDerived((derived) => (derived.held.length ? derived.held : undefined));

  function remove(id: string): void {
    deleteNote(session, id);
    // The button that has the focus goes with its note.
    document.querySelector<HTMLElement>('.note-list')?.focus({ preventScroll: true });
  }

  return (
    <div className="note-list" lang={useLabelLanguage()} tabIndex={-1}>
      <p className="hint">{t(noteLabels.hint)}</p>
      {held?.map((entry) => entry.name.startsWith(NOTE_PREFIX) && <HeldNote key={entry.name} held={entry} />)}
      {notes && (
        <ol>
          {notes.map((note, index) => (
            <li key={note.id} data-kind={note.kind}>
              <QuotedPassage note={note} />
              <NoteWords note={note} number={index + 1} />
              <div className="actions">
                <button type="button" className="quiet" onClick={() => openNote(session, note.id)}>
                  {t(noteLabels.edit)}
                </button>
                <button type="button" className="quiet" onClick={() => revealNote(note.id)}>
                  {t(noteLabels.show)}
                </button>
                <button type="button" className="quiet" onClick={() => remove(note.id)}>
                  {t(noteLabels.delete)}
                </button>
              </div>
            </li>
          ))}
        </ol>
      )}
      {!session.model.isMarkdown && <RowPicker />}
    </div>
  );
}

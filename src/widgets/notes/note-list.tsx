import { useState, type ReactElement } from 'react';
import { noteLabels } from '../../labels/drafts.js';
import { placeOf } from '../../response/draft/notes.js';
import { NOTE_PREFIX } from '../../response/draft/sheets.js';
import { RowSearch } from '../controls/row-search.js';
import { HeldList } from '../held/held-list.js';
import { useDerived, useSession, useTranslate } from '../session/hooks.js';
import { deleteNote, openNote, startNote } from './note-actions.js';

function RowPicker(): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const [rowIds, setRowIds] = useState<string[]>();
  const { host } = session;
  return (
    <details
      className="row-picker"
      onToggle={({ currentTarget }) => setRowIds(currentTarget.open ? host?.rowIds() : undefined)}
    >
      <summary>{t(noteLabels.onRow)}</summary>
      {host && rowIds && (
        <RowSearch
          rowIds={rowIds}
          renderRow={(id, content) => (
            <button type="button" onClick={() => startNote(session, host.passageOfRow(id))}>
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
  return (
    <div className="note-list">
      <p className="hint">{t(noteLabels.hint)}</p>
      <HeldList subject={NOTE_PREFIX} asPrefix />
      {notes && (
        <ol>
          {notes.map(({ id, passage, text }) => (
            <li key={id}>
              <p className="note-place">{placeOf(passage)}</p>
              <blockquote>{passage.quote}</blockquote>
              <p className="note-text">{text}</p>
              <div className="actions">
                <button type="button" className="quiet" onClick={() => openNote(session, id)}>
                  {t(noteLabels.edit)}
                </button>
                <button type="button" className="quiet" onClick={() => session.host?.revealPassage(passage)}>
                  {t(noteLabels.show)}
                </button>
                <button type="button" className="quiet" onClick={() => deleteNote(session, id)}>
                  {t(noteLabels.remove)}
                </button>
              </div>
            </li>
          ))}
        </ol>
      )}
      <RowPicker />
    </div>
  );
}

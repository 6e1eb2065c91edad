import { useState, type ReactElement } from 'react';
import { noteLabels } from '../../core/labels/drafts.js';
import { NOTE_PREFIX } from '../../core/response/draft/entries.js';
import { RowSearch } from '../widgets/controls/row-search.js';
import { HeldList } from '../widgets/held/held-list.js';
import { useDerived, useLabelLanguage, useSession, useTranslate } from '../store/hooks.js';
import { deleteNote, openNote, startNote } from './note-actions.js';
import { QuotedPassage } from './quoted-passage.js';

export const ROW_PICKER_ID = 'row-picker';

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
      <summary id={ROW_PICKER_ID}>{t(noteLabels.onRow)}</summary>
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

  function remove(id: string): void {
    deleteNote(session, id);
    // The button that has the focus goes with its note.
    document.getElementById(ROW_PICKER_ID)?.focus({ preventScroll: true });
  }

  return (
    <div className="note-list" lang={useLabelLanguage()}>
      <p className="hint">{t(noteLabels.hint)}</p>
      <HeldList subject={NOTE_PREFIX} asPrefix />
      {notes && (
        <ol>
          {notes.map(({ id, passage, text }) => (
            <li key={id}>
              <QuotedPassage passage={passage} />
              <p className="note-text">{text}</p>
              <div className="actions">
                <button type="button" className="quiet" onClick={() => openNote(session, id)}>
                  {t(noteLabels.edit)}
                </button>
                <button type="button" className="quiet" onClick={() => session.host?.revealPassage(passage)}>
                  {t(noteLabels.show)}
                </button>
                <button type="button" className="quiet" onClick={() => remove(id)}>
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

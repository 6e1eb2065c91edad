import type { ReactElement } from 'react';
import { noteKindLabels } from '../../core/labels/notes.js';
import { isEdit } from '../../core/notes/format.js';
import type { Note } from '../../core/notes/notes.js';
import { nameOfPlace, placeOf } from '../../core/notes/passage.js';
import { useSession, useTranslate } from '../store/hooks.js';

/** What a note is about, as the export will name and quote it. In a widened quote the selected words stand out. */
export function QuotedPassage({ note: { kind, passage } }: { note: Note }): ReactElement {
  const { quote, source, selected, sourceSelected } = passage;
  const [text, span] = isEdit(kind) && source ? [source, sourceSelected] : [quote, selected];
  const [start, end] = span ?? [0, text.length];
  const Selected = kind === 'remove' ? 'del' : span ? 'b' : 'span';
  return (
    <>
      <p className="note-place">{nameOfPlace(placeOf(passage))}</p>
      <blockquote className="note-quote" lang={useSession().languages.source} dir="auto">
        <span>{text.slice(0, start)}</span>
        <Selected>{text.slice(start, end)}</Selected>
        <span>{text.slice(end)}</span>
      </blockquote>
    </>
  );
}

/** A note's kind, with the number that it will have in the export, and its words. */
export function NoteWords({ note: { kind, text }, number }: { note: Note; number?: number }): ReactElement {
  const name = useTranslate()(noteKindLabels[kind]);
  return (
    <>
      <span className="note-kind">{number ? `${number}. ${name}` : name}</span>
      {text && (
        <span className="note-text" dir="auto">
          {text}
        </span>
      )}
    </>
  );
}

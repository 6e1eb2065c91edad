import type { NotePlace, SidecarNote } from '../notes/format.js';
import type { Note } from '../notes/notes.js';
import { passageOfSidecarNote, type Passage } from '../notes/passage.js';

/** What the page needs to bring a note of the last round into this one. */
export interface Repeatable {
  /** `<round>/<number>`. */
  name: string;
  note: SidecarNote;
  /** Where its passage is now, unless that is gone. */
  now?: NotePlace;
}

/** The passage to look for in the page: the old words, at the new place. */
export function soughtPassageOf({ note, now }: Repeatable): Passage {
  return { ...passageOfSidecarNote(note), ...now };
}

/**
 * The note on a passage of this round. An edit must never reach words that the person did not pick, so unless its
 * own words were found again, it becomes a comment that says what was asked.
 */
export function repeatedNote(
  { name, note }: Repeatable,
  passage: Passage,
  isSameWords: boolean,
): Omit<Note, 'id'> {
  const { kind, quote, text } = note;
  const repeated = { kind, passage: { ...passage, repeats: name }, text };
  if (isSameWords || kind === 'comment' || kind === 'question') return repeated;
  const asked = kind === 'remove' ? `remove:\n${quote}` : `replace:\n${quote}\nwith:\n${text}`;
  return { ...repeated, kind: 'comment', text: `In the last round I asked to ${asked}` };
}

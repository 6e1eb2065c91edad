import type { Note } from '../../core/notes/notes.js';
import { closestTo } from '../navigation/page-context.js';
import { homeOf, rangesOf } from './find-passage.js';
import { blockOf, piecesOf, readBetween, spanOfRange } from './page-text.js';

export type MarkedNote = Omit<Note, 'text'>;

/** Each note's marks around words, or else the block that is marked as a whole. */
interface Marks {
  note: MarkedNote;
  words: HTMLElement[];
  blocks: HTMLElement[];
}

const marked = new Map<string, Marks>();

function markRange(range: Range, { id }: MarkedNote): HTMLElement[] {
  const [first, last] = [blockOf(range.startContainer), blockOf(range.endContainer)];
  const side = closestTo(range.startContainer, '.in-reading') ? 'reading' : 'source';
  const shown = first && last && readBetween(first, last, side);
  const covered = shown && spanOfRange(shown, range);
  return (covered ? piecesOf(shown, covered) : []).map(({ node, span }) => {
    const piece = document.createRange();
    piece.setStart(node, span[0]);
    piece.setEnd(node, span[1]);
    const mark = document.createElement('mark');
    mark.dataset.note = id;
    piece.surroundContents(mark);
    return mark;
  });
}

function markNote(note: MarkedNote): Marks {
  const words = rangesOf(note.passage).flatMap((range) => markRange(range, note));
  const home = words.length ? undefined : homeOf(note.passage);
  // Words of the source have no counterpart in a translation, so there the whole field is marked.
  const translations = note.passage.translated
    ? []
    : words.flatMap((mark) => closestTo(mark, '[data-field] > .in-source')?.previousElementSibling ?? []);
  return { note, words, blocks: home ? [home] : (translations as HTMLElement[]) };
}

const marksOf = (id: string): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(`main mark[data-note="${CSS.escape(id)}"]`),
];

/** Shows exactly these notes in the text. Only those that are new to it are looked for. */
export function markNotes(notes: readonly MarkedNote[]): void {
  const wanted = new Map(notes.map((note) => [note.id, note]));
  for (const [id, { note, blocks }] of marked) {
    for (const block of blocks) delete block.dataset.noted;
    if (JSON.stringify(wanted.get(id)?.passage) === JSON.stringify(note.passage)) continue;
    for (const mark of marksOf(id)) mark.replaceWith(...mark.childNodes);
    marked.delete(id);
  }
  for (const note of notes) {
    const marks = marked.get(note.id) ?? markNote(note);
    marked.set(note.id, marks);
    for (const mark of marks.words) mark.dataset.kind = note.kind;
    for (const block of marks.blocks) block.dataset.noted = note.kind;
  }
}

/** The element that stands for a note in the text, in the language that is shown. */
export function markOf(id: string): HTMLElement | undefined {
  const { words = [], blocks = [] } = marked.get(id) ?? {};
  const hidden = document.documentElement.dataset.show === 'source' ? '.in-reading' : '.in-source';
  return [...words, ...blocks].find((element) => !element.closest(hidden));
}

/** A mark on something that can be pressed leaves the click to that. */
export function noteMarkedAt(target: EventTarget | null): string | undefined {
  if (closestTo(target, 'a, label, button, summary')) return undefined;
  return closestTo(target, 'main mark[data-note]')?.dataset.note;
}

import type { Passage } from '../../core/response/draft/draft.js';
import type { Note } from '../../core/notes/notes.js';
import { findPassage, rowOf } from './find-passage.js';
import type { Piece } from './passages.js';
import { closestTo } from '../navigation/page-context.js';
import { versionOf } from '../navigation/row-text.js';

type Marked = Pick<Note, 'id' | 'passage'>;

function textNodesIn(root: Node): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes;
}

function markPiece({ field, side, start, end }: Piece, noteId: string): void {
  const version = versionOf(field, side);
  // The other language of a translated field has no such span, so there the whole field is marked.
  if (version !== field) field.dataset.noted = [field.dataset.noted, side].join(' ');
  let offset = 0;
  for (const node of textNodesIn(version)) {
    const [from, to] = [Math.max(start - offset, 0), Math.min(end - offset, node.length)];
    offset += node.length;
    // A line's end between two blocks is not shown, and a mark around it would be.
    if (from >= to || /^\n+$/.test(node.data)) continue;
    const range = document.createRange();
    range.setStart(node, from);
    range.setEnd(node, to);
    const mark = document.createElement('mark');
    mark.dataset.note = noteId;
    range.surroundContents(mark);
  }
}

function markNote({ id, passage }: Marked): void {
  const pieces = findPassage(passage);
  for (const piece of pieces) markPiece(piece, id);
  if (!pieces.length) rowOf(passage)?.setAttribute('data-noted', 'row');
}

/** Shows exactly these notes in the text. A mark adds no character, so other notes' offsets stay true. */
export function markNotes(notes: readonly Marked[]): void {
  for (const mark of document.querySelectorAll('mark[data-note]')) mark.replaceWith(...mark.childNodes);
  for (const element of document.querySelectorAll<HTMLElement>('[data-noted]')) delete element.dataset.noted;
  notes.forEach(markNote);
}

/** The element to bring on screen for a passage. */
export function homeOf(passage: Passage): HTMLElement | undefined {
  return findPassage(passage)[0]?.field ?? rowOf(passage);
}

/** A mark on something that can be pressed leaves the click to that. */
export function noteMarkedAt(target: EventTarget | null): string | undefined {
  if (closestTo(target, 'a, label, button, summary')) return undefined;
  return closestTo(target, 'main mark[data-note]')?.dataset.note;
}

import type { Passage } from '../response/draft/draft.js';
import type { Note } from '../response/draft/notes.js';
import { closestTo } from './reader.js';
import { fieldAt, versionOf } from './row-text.js';

function textNodesIn(root: Node): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes;
}

function markText(element: Element, start: number, end: number, noteId: string): void {
  let offset = 0;
  for (const node of textNodesIn(element)) {
    const [from, to] = [Math.max(start - offset, 0), Math.min(end - offset, node.length)];
    offset += node.length;
    if (from >= to || !node.data.trim()) continue;
    const range = document.createRange();
    range.setStart(node, from);
    range.setEnd(node, to);
    const mark = document.createElement('mark');
    mark.dataset.note = noteId;
    range.surroundContents(mark);
  }
}

/** The element that a passage lies in. */
export function homeOf({ fieldPath, rowId }: Passage): HTMLElement | undefined {
  const row = rowId ? (document.getElementById(rowId) ?? undefined) : undefined;
  const field = fieldPath ? fieldAt(fieldPath) : undefined;
  return field && (!row || row.contains(field)) ? field : row;
}

function markNote({ id, passage }: Note): void {
  const { span } = passage;
  const home = homeOf(passage);
  const last = span && home?.dataset.field ? fieldAt(span.endPath) : undefined;
  // The other language of a translated field has no such span, so there the whole field is marked.
  if (home && (!last || versionOf(home, 'source') !== home)) home.dataset.noted = last ? span?.side : '';
  if (!span || !home || !last) return;

  const all = home === last ? [home] : [...document.querySelectorAll('main [data-field]')];
  for (const field of all.slice(all.indexOf(home), all.indexOf(last) + 1)) {
    markText(
      versionOf(field, span.side),
      field === home ? span.start : 0,
      field === last ? span.end : Infinity,
      id,
    );
  }
}

/** Shows exactly these notes in the text. A mark adds no character, so other notes' offsets stay true. */
export function markNotes(notes: readonly Note[]): void {
  for (const mark of document.querySelectorAll('mark[data-note]')) mark.replaceWith(...mark.childNodes);
  for (const element of document.querySelectorAll<HTMLElement>('[data-noted]')) delete element.dataset.noted;
  notes.forEach(markNote);
}

export function noteMarkedAt(target: EventTarget | null): string | undefined {
  return closestTo(target, 'a') ? undefined : closestTo(target, 'main mark[data-note]')?.dataset.note;
}

import { useLayoutEffect, useRef, useSyncExternalStore, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { useDerived, useLabelLanguage, useSession } from '../store/hooks.js';
import { editing, openNote } from './note-actions.js';
import { NoteEditor } from './note-editor.js';
import { markOf } from './note-marks.js';
import { NoteWords } from './note-view.js';

const GAP = 8;

/** A passage inside a closed fold stands where the fold does. */
function topOf(passage: Element): number {
  let shown = passage;
  for (let around = passage.parentElement; around; around = around.parentElement)
    if (around.matches('details:not([open])')) shown = around;
  return shown.getBoundingClientRect().top;
}

/** Puts each card beside its passage. Cards make room for each other, and all of them for the editor. */
function placeCards(margin: HTMLElement): void {
  const origin = margin.getBoundingClientRect().top;
  const cards = [...margin.querySelectorAll<HTMLElement>('[data-for]')].map((card) => {
    const mark = markOf(card.dataset.for ?? '');
    const isEditor = card.role === 'dialog';
    const height = card.offsetHeight + GAP;
    const wanted = mark?.getClientRects().length || mark?.closest('details') ? topOf(mark) : undefined;
    // The editor opens in the window, wherever its passage is, and then scrolls with the page.
    const inWindow = Math.max(innerHeight / 10, Math.min(wanted ?? 0, innerHeight - height)) - origin;
    const top = isEditor ? parseFloat(card.style.top) || inWindow : wanted && wanted - origin;
    return { card, isEditor, height, top: top ?? margin.offsetHeight - innerHeight };
  });
  cards.sort((one, other) => one.top - other.top);
  const fixed = cards.findIndex(({ isEditor }) => isEditor);
  let free = cards[fixed]?.top ?? 0;
  for (const above of cards.slice(0, Math.max(fixed, 0)).reverse())
    above.top = free = Math.min(above.top, free - above.height);
  free = 0;
  for (const below of cards.slice(Math.max(fixed, 0))) {
    below.top = Math.max(below.top, free);
    free = below.top + below.height;
  }
  for (const { card, top } of cards) card.style.top = `${top}px`;
}

function onResize(changed: () => void): () => void {
  addEventListener('resize', changed);
  return () => removeEventListener('resize', changed);
}

/** The editor, and on a wide window each note beside its passage. */
export function NoteMargin({ margin }: { margin: HTMLElement | null }): ReactElement {
  const session = useSession();
  const notes = useDerived((derived) => derived.notes);
  const open = useStore(editing, ({ note }) => note);
  const isWide = useSyncExternalStore(
    onResize,
    () => !!margin && getComputedStyle(margin).display !== 'none',
  );
  const cards = useRef<HTMLDivElement>(null);
  const lang = useLabelLanguage();

  // The text moves when a fold opens, a diagram is drawn, or a part of the page is laid out for the first time.
  useLayoutEffect(() => {
    if (!margin || !isWide || !cards.current?.childElementCount) return;
    const observer = new ResizeObserver(() => placeCards(margin));
    for (const element of [margin, ...cards.current.children]) observer.observe(element);
    return () => observer.disconnect();
  }, [margin, isWide, notes, open, lang]);

  const editor = open && <NoteEditor key={open.id} note={open} />;
  if (!margin || !isWide) return <div lang={lang}>{editor}</div>;
  return createPortal(
    <div ref={cards} lang={lang}>
      {editor}
      {notes.map(
        (note, index) =>
          note.id !== open?.id && (
            <button
              key={note.id}
              type="button"
              className="margin-note"
              data-for={note.id}
              data-kind={note.kind}
              onClick={() => openNote(session, note.id)}
            >
              <NoteWords note={note} number={index + 1} />
              {note.kind === 'remove' && (
                <del className="note-text">{note.passage.quote.slice(...(note.passage.selected ?? [0]))}</del>
              )}
            </button>
          ),
      )}
    </div>,
    margin,
  );
}

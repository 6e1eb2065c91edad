import { roundLabels } from '../../core/labels/rounds.js';
import { toSidecarNote } from '../../core/notes/passage.js';
import { repeatedNote, soughtPassageOf, type Repeatable } from '../../core/rounds/repeated-note.js';
import { closestTo, say, type PageContext } from '../navigation/page-context.js';
import { show } from '../navigation/scroll.js';
import { findAgain, homeOf } from '../notes/find-passage.js';
import { keepNote, newNoteId } from '../notes/note-actions.js';
import { passageOfBlock } from '../notes/passages.js';
import { derive } from '../store/derive.js';
import type { Session } from '../store/session.js';

const ENTRY = '[data-earlier-note]';

const repeatableOf = ({ dataset }: HTMLElement): Repeatable =>
  JSON.parse(dataset.earlierNote ?? '') as Repeatable;

const blockNow = ({ now }: Repeatable): HTMLElement | undefined =>
  now && homeOf({ ...now, quote: '', whole: true });

function repeat(session: Session, entry: HTMLElement): void {
  const earlier = repeatableOf(entry);
  const { kind, quote } = earlier.note;
  const block = blockNow(earlier);
  const again = block && findAgain(soughtPassageOf(earlier));
  // The same words elsewhere are not the passage that the entry shows.
  const found = again && block.contains(homeOf(again) ?? null) ? again : undefined;
  const gone = { quote, heading: entry.dataset.noteHeading, anchor: entry.id, whole: true };
  const isSameWords = found !== undefined && toSidecarNote(kind, found, '').quote === quote;
  const note = repeatedNote(earlier, found ?? (block ? passageOfBlock(block) : gone), isSameWords);
  keepNote(session, { ...note, id: newNoteId(session) });
}

/** Makes the buttons of the last round's notes work: one leads to the passage, and one brings the note back. */
export function connectRepeatButtons(session: Session, context: PageContext): void {
  const { model, store } = session;

  function onClick({ target }: MouseEvent): void {
    const [entry, button] = [closestTo(target, ENTRY), closestTo<HTMLButtonElement>(target, 'button')];
    if (!entry || !button || button.ariaDisabled === 'true') return;
    const block = button.name === 'show' && blockNow(repeatableOf(entry));
    if (block) show(block);
    if (button.name === 'repeat') void context.complete.then(() => repeat(session, entry));
  }
  document.addEventListener('click', onClick, { signal: context.signal });

  function showRepeated(): void {
    const repeated = new Set(
      derive(model, store.getState().draft).notes.map(({ passage }) => passage.repeats),
    );
    for (const button of document.querySelectorAll<HTMLButtonElement>('#last-round [name="repeat"]')) {
      const isRepeated = repeated.has(button.value);
      if (!isRepeated && !button.ariaDisabled) continue;
      // A button that is disabled outright would drop the focus.
      button.ariaDisabled = String(isRepeated);
      say(context, button, isRepeated ? roundLabels.repeated : roundLabels.repeat);
    }
  }
  void context.complete.then(() => {
    if (!document.getElementById('last-round')) return;
    showRepeated();
    context.signal.addEventListener('abort', store.subscribe(showRepeated));
  });
}

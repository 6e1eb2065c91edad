import { noteLabels } from '../../core/labels/notes.js';
import type { Passage } from '../../core/notes/passage.js';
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

/** The note's own words in the block that its passage has become. An edit keeps its source to the character. */
function sameWordsIn(block: HTMLElement, earlier: Repeatable): Passage | undefined {
  const sought = soughtPassageOf(earlier);
  const { source, sourceSelected } = sought;
  const whole = passageOfBlock(block);
  if (source && whole.source === source && !sourceSelected) return whole;
  const found = findAgain(sought);
  if (!found || !block.contains(homeOf(found) ?? null)) return undefined;
  if (!source) return found;
  const isThere = found.source === source || whole.source?.includes(source);
  return isThere ? { ...found, source, sourceSelected } : undefined;
}

function repeat(session: Session, entry: HTMLElement): void {
  const earlier = repeatableOf(entry);
  const block = blockNow(earlier);
  const found = block && sameWordsIn(block, earlier);
  const gone = {
    quote: earlier.note.quote,
    heading: entry.dataset.noteHeading,
    anchor: entry.id,
    whole: true,
  };
  const note = repeatedNote(earlier, found ?? (block ? passageOfBlock(block) : gone), found !== undefined);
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
    for (const button of document.querySelectorAll<HTMLButtonElement>('#changes [name="repeat"]')) {
      const isRepeated = repeated.has(button.value);
      if (!isRepeated && !button.ariaDisabled) continue;
      // A button that is disabled outright would drop the focus.
      button.ariaDisabled = String(isRepeated);
      say(context, button, isRepeated ? noteLabels.repeated : noteLabels.repeat);
    }
  }
  void context.complete.then(() => {
    if (!document.getElementById('changes')) return;
    showRepeated();
    context.signal.addEventListener('abort', store.subscribe(showRepeated));
  });
}

import type { Label } from '../../core/labels/label.js';
import { noteKindLabels, noteLabels, noteOnLabel } from '../../core/labels/notes.js';
import { isEdit, type NoteKind } from '../../core/notes/format.js';
import type { Passage } from '../../core/notes/passage.js';
import { floatAt, floatBeside, toolbarBottom } from '../navigation/float.js';
import { closestTo, say, type PageContext } from '../navigation/page-context.js';
import { HOLDER } from './page-text.js';
import { NOTABLE, passageOfBlock, passageOfSelection, selectedRange } from './passages.js';
import { fileOf } from './source-text.js';

/** A selection is still being dragged, or a handle moved, until it has rested this long. */
const DEBOUNCE_MS = 150;
/** Clears the handles that a touch screen hangs below a selection. */
const HANDLE_HEIGHT = 28;
/** How far the button reaches into its block, so that the pointer can get to it without leaving. */
const OVERLAP = 8;
/** A block of code has its Copy button in the same corner. */
const COPY_BUTTON_WIDTH = 56;

const OFFERS: [NoteKind, Label, string][] = [
  ['comment', noteLabels.add, 'N'],
  ['question', noteLabels.ask, 'Q'],
  ['replace', noteKindLabels.replace, 'R'],
  ['remove', noteKindLabels.remove, 'X'],
];

function nameOfBlock(block: HTMLElement): string {
  if (block.id && block.matches('[data-row]')) return block.id;
  const { line, field, noteHeading } = block.dataset;
  return line ? `${fileOf(block)}:${line}` : (field ?? noteHeading ?? '');
}

/** A floating bar that offers each kind of note on the selection, or a note on the block that is pointed at or tapped. */
export function offerNotes(
  context: PageContext,
  startNote: (passage: Passage, kind: NoteKind) => void,
): void {
  const { signal } = context;
  const bar = Object.assign(document.createElement('div'), { className: 'note-button' });
  bar.dataset.chrome = '';
  let offeredBlock: HTMLElement | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function withdraw(): void {
    offeredBlock = undefined;
    bar.remove();
  }

  function buttonFor(kind: NoteKind, label: Label, read: () => Passage | undefined): HTMLButtonElement {
    const button = Object.assign(document.createElement('button'), { type: 'button' });
    say(context, button, label);
    button.addEventListener('click', () => {
      const passage = read();
      withdraw();
      if (passage) startNote(passage, kind);
    });
    return button;
  }

  function offer(buttons: HTMLButtonElement[]): void {
    bar.replaceChildren(...buttons);
    if (!bar.isConnected) document.querySelector('main')?.append(bar);
  }

  function offerSelection(): void {
    const range = selectedRange();
    if (!range) {
      if (!offeredBlock) withdraw();
      return;
    }
    offeredBlock = undefined;
    const hasSource = [range.startContainer, range.endContainer].some((node) => closestTo(node, HOLDER));
    // A tap on the bar may clear the selection first, so the range is kept.
    const read = (): Passage | undefined => passageOfSelection(selectedRange() ?? range);
    offer(
      OFFERS.filter(([kind]) => hasSource || !isEdit(kind)).map(([kind, label, key]) =>
        Object.assign(buttonFor(kind, label, read), { ariaKeyShortcuts: key }),
      ),
    );
    const lastLine = [...range.getClientRects()].findLast(({ width }) => width > 0);
    const gap = matchMedia('(pointer: coarse)').matches ? HANDLE_HEIGHT : undefined;
    floatBeside(bar, lastLine ?? range.getBoundingClientRect(), gap);
  }

  function offerBlock({ target, buttons }: MouseEvent): void {
    if (closestTo(target, '.note-button') || buttons || !getSelection()?.isCollapsed) return;
    const isInForm = closestTo(target, '.slot, [data-island], .question')?.matches(':not(.slot)');
    const block = closestTo(target, NOTABLE);
    if (!block || (isInForm && !block.matches('[data-row]'))) return withdraw();
    if (block === offeredBlock) return;
    offeredBlock = block;
    const button = buttonFor('comment', noteLabels.note, () => passageOfBlock(block));
    offer([Object.assign(button, { ariaLabel: noteOnLabel(nameOfBlock(block))[context.language()] })]);
    // Beside the block's top right corner if there is room, or else astride it. The corner may have scrolled away.
    const { right, top } = block.getBoundingClientRect();
    const fits = right + bar.offsetWidth + OVERLAP < document.documentElement.clientWidth;
    const inset = block.querySelector('.code-block, :scope > [data-copy]') ? COPY_BUTTON_WIDTH : 0;
    const [x, y] = fits
      ? [right - 1, top]
      : [right - inset - bar.offsetWidth, top - bar.offsetHeight + OVERLAP];
    floatAt(bar, x, Math.max(y, toolbarBottom() + OVERLAP));
  }

  // Pressing a button must not clear the selection that it is about.
  bar.addEventListener('mousedown', (event) => event.preventDefault());
  const onSelection = (): void => {
    clearTimeout(timer);
    timer = setTimeout(offerSelection, DEBOUNCE_MS);
  };
  document.addEventListener('selectionchange', onSelection, { signal });
  // A finger has no hover, and a button that came up under it would take its tap.
  document.addEventListener('pointerover', (event) => event.pointerType !== 'touch' && offerBlock(event), {
    signal,
  });
  document.addEventListener('click', (event) => event.detail > 0 && offerBlock(event), { signal });
  addEventListener('resize', () => (offeredBlock ? withdraw() : onSelection()), { signal });
  signal.addEventListener('abort', withdraw);
}

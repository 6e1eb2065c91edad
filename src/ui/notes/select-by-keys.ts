import { toolbarBottom } from '../navigation/float.js';
import { closestTo } from '../navigation/page-context.js';
import { sideShown } from '../navigation/row-text.js';
import { focusOn } from '../navigation/scroll.js';
import { HOLDER, rangeOfSpan, readText } from './page-text.js';

// A browser lets Shift and the arrows extend a selection, but has no key that starts one in text that cannot be edited.

/** The block that the keys last selected. The arrows scroll as usual once the selection has gone. */
let current: HTMLElement | undefined;

const blocksShown = (): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>(`main :is(${HOLDER})`)].filter(
    (block) => !block.closest('details:not([open]) > :not(summary), [hidden]'),
  );

/** Selects a block's text. A diagram shows none, so it only takes the focus, which is enough for a note on it. */
function select(block: HTMLElement | undefined): void {
  if (!block) return;
  const shown = readText(block, sideShown());
  const range = rangeOfSpan(shown, [0, shown.text.length]);
  current = block;
  focusOn(block);
  block.scrollIntoView({ block: 'nearest' });
  getSelection()?.removeAllRanges();
  if (range) getSelection()?.addRange(range);
}

/** Selects the block that has the focus, or else the first one in the window. */
export function selectBlock(): void {
  const top = toolbarBottom();
  const isBelowTop = (block: Element): boolean => block.getBoundingClientRect().top >= top;
  const focused = closestTo(document.activeElement, HOLDER);
  if (focused && isBelowTop(focused) && focused.getBoundingClientRect().top < innerHeight)
    return select(focused);
  // Measuring a block lays out its part of the page, so the search halves the list instead of walking it.
  const blocks = blocksShown();
  let [low, high] = [0, blocks.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBelowTop(blocks[middle] as Element)) high = middle;
    else low = middle + 1;
  }
  select(blocks[low]);
}

/** Selects the next or the previous word of the block. From the whole block, that is its first or last word. */
function selectWord(block: HTMLElement, selection: Selection, step: 1 | -1): void {
  const shown = readText(block, sideShown());
  const words = [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(shown.text)].flatMap(
    ({ index, segment, isWordLike }) =>
      (isWordLike && rangeOfSpan(shown, [index, index + segment.length])) || [],
  );
  const now = selection.getRangeAt(0);
  const next =
    step > 0
      ? (words.find((word) => word.compareBoundaryPoints(Range.END_TO_END, now) > 0) ?? words[0])
      : (words.findLast((word) => word.compareBoundaryPoints(Range.START_TO_START, now) < 0) ?? words.at(-1));
  if (next)
    selection.setBaseAndExtent(next.startContainer, next.startOffset, next.endContainer, next.endOffset);
}

export function moveSelectionByKeys(signal: AbortSignal): void {
  function onKey(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const selection = getSelection();
    if (current !== document.activeElement) current = undefined;
    if (!current || !selection || shiftKey || ctrlKey || metaKey || altKey) return;
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      const blocks = blocksShown();
      select(blocks[blocks.indexOf(current) + (key === 'ArrowDown' ? 1 : -1)]);
    } else if (key === 'ArrowRight' || key === 'ArrowLeft') {
      if (selection.rangeCount) selectWord(current, selection, key === 'ArrowRight' ? 1 : -1);
    } else if (key === 'Escape') {
      selection.removeAllRanges();
      current = undefined;
    } else return;
    event.preventDefault();
  }
  document.addEventListener('keydown', onKey, { signal });
  document.addEventListener('pointerdown', () => (current = undefined), { signal });
}

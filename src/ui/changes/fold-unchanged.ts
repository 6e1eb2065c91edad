// Folds the runs of blocks that hold no change, each into one button that opens it again.
import { unchangedLabel } from '../../core/labels/changes.js';
import type { LabelLanguage } from '../../core/labels/label.js';

const ROOTS = 'main > :is(.markdown-file, .report-section)';
/** Questions and notes are the reader's work in this round, so they stay in sight as changes do. */
const STAYS =
  '[data-change]:not([data-change="renumbered"]), .question, [data-note], [data-noted], .file-name';
const FOLDS =
  'p, li, tr, ul, ol, dl, div, hr, blockquote, details, figure, h2, h3, h4, h5, h6, [data-unchanged]';
const WHOLE = 'p, tr, thead, summary, .question, [data-change="added"], [data-change="removed"]';
/** In characters. Less than this takes no more room than the button would. */
const LEAST_TEXT = 120;

/** What opens the fold that each block lies in. */
const openers = new WeakMap<Element, () => void>();

const stays = (element: Element): boolean => element.matches(STAYS) || element.querySelector(STAYS) !== null;

/** Whether a block is part of one that was reworded or asks a question. An item's nested items are not. */
function isPartOfKept(block: Element): boolean {
  const holder = block.parentElement?.closest('li, [data-change="reworded"]');
  if (!holder || block.matches(holder.matches('li') ? 'li, ul, ol, [data-unchanged]' : '[data-unchanged]'))
    return false;
  return holder.matches('[data-change="reworded"], :has(> .question)');
}

function levelOf(element: Element): number {
  const heading = element.matches('div[data-row]:not(.card)') ? element.firstElementChild : element;
  return Number(/^H(\d)$/.exec(heading?.tagName ?? '')?.[1] ?? 0);
}

/** Those that hold a change, the headings above them, and the block that asks a question. */
function keptOf(blocks: Element[]): Set<Element> {
  const kept = new Set<Element>();
  let headings: Element[] = [];
  for (const [index, block] of blocks.entries()) {
    const level = levelOf(block);
    if (level) headings = [...headings.filter((above) => levelOf(above) < level), block];
    if (stays(block) || isPartOfKept(block) || blocks[index + 1]?.matches('.question'))
      for (const each of [block, ...headings]) kept.add(each);
    else if (!block.matches(FOLDS) || block.matches('.code-info, .report-section > h2')) kept.add(block);
  }
  return kept;
}

/** One walk through a part of the page. Runs with nothing in sight between them share a button. */
interface Walk {
  language: LabelLanguage;
  fold?: { blocks: Element[]; open: () => void };
}

function newFold(first: Element, language: LabelLanguage): NonNullable<Walk['fold']> {
  const holder = document.createElement(first.matches('li, tr, span') ? first.tagName : 'div');
  const cell =
    holder instanceof HTMLTableRowElement
      ? Object.assign(holder.insertCell(), { colSpan: first.children.length })
      : holder;
  const blocks: Element[] = [];
  function open(): void {
    for (const block of blocks) block.removeAttribute('data-folded');
    holder.remove();
  }
  function onclick(): void {
    open();
    Object.assign(first as HTMLElement, { tabIndex: -1 }).focus({ preventScroll: true });
  }
  cell.append(
    Object.assign(document.createElement('button'), {
      type: 'button',
      ariaLabel: unchangedLabel[language],
      onclick,
    }),
  );
  holder.className = 'unchanged';
  holder.dataset.chrome = '';
  first.before(holder);
  return { blocks, open };
}

function foldRun(run: Element[], walk: Walk): void {
  const [first] = run;
  if (!first) return;
  if (!walk.fold && run.reduce((length, block) => length + block.textContent.length, 0) < LEAST_TEXT) return;
  const { blocks, open } = (walk.fold ??= newFold(first, walk.language));
  // A slice that is off the screen takes a guessed height, so one with nothing left in it is folded too.
  const slices = new Set(
    run.flatMap(({ parentElement }) => (parentElement?.matches('.slice') ? parentElement : [])),
  );
  const inRun = new Set(run);
  for (const block of [
    ...run,
    ...[...slices].filter((slice) => [...slice.children].every((each) => inRun.has(each))),
  ]) {
    block.toggleAttribute('data-folded', true);
    openers.set(block, open);
    blocks.push(block);
  }
}

function foldInside(parent: Element, walk: Walk): void {
  if (parent instanceof HTMLDetailsElement && stays(parent)) parent.open = true;
  const blocks = [...parent.children].flatMap((child) =>
    child.matches('.slice') ? [...child.children] : child,
  );
  const kept = keptOf(blocks);
  let run: Element[] = [];
  for (const block of blocks) {
    if (!kept.has(block)) {
      run.push(block);
      if (!block.matches('[data-unchanged]')) continue;
    }
    foldRun(run, walk);
    run = [];
    // A list shows nothing before its first item, and neither a list nor an item shows anything after its last.
    if (!block.matches('ul, ol, .cards')) walk.fold = undefined;
    const holdsCode = block.querySelector('[data-unchanged]') !== null;
    if (!block.matches(WHOLE) && (stays(block) || holdsCode)) foldInside(block, walk);
    if (!block.matches('ul, ol, .cards, li, div.card')) walk.fold = undefined;
  }
  foldRun(run, walk);
}

export function foldUnchanged(language: LabelLanguage): void {
  for (const root of document.querySelectorAll(ROOTS)) foldInside(root, { language });
}

/** Opens the fold that hides an element, or every fold. */
export function unfoldUnchanged(element?: Element): void {
  const folded = element ? [element.closest('[data-folded]')] : document.querySelectorAll('[data-folded]');
  for (const block of folded) if (block?.hasAttribute('data-folded')) openers.get(block)?.();
}

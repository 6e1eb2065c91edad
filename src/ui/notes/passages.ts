import type { Passage } from '../../core/notes/passage.js';
import { trimSpan, widen, type Span } from '../../core/notes/text-search.js';
import { closestTo } from '../navigation/page-context.js';
import { sideShown } from '../navigation/row-text.js';
import { blockOf, HOLDER, piecesOf, rangeOfSpan, readBetween, readText, spanOfRange } from './page-text.js';
import { fileOf, inSource, linesOf, pathOf } from './source-text.js';

const ROW = '[data-row][id]';
/** A question has its own answer box, so it is not offered as a row. */
export const NOTABLE_ROW = `main ${ROW}:not(.question)`;
/** What takes a note as a whole. In a record, a field outside any row does too. */
const BLOCK = `${NOTABLE_ROW}, [data-file] [data-line], main :is(figure, .code-block, [data-note-heading])`;
export const NOTABLE = `${BLOCK}, main [data-field]:not(${ROW} *)`;

const WHOLE_QUOTE_LENGTH = 200;
/** A picture that the page draws from a record has no text of its own. */
export const PICTURE_QUOTE = '(the diagram)';

const distinct = <T>(items: (T | undefined)[]): T[] =>
  [...new Set(items)].filter((item) => item !== undefined);

/** The heading that an element stands under: in its file, or else that of its part of the page. */
function headingOver(element: HTMLElement): string | undefined {
  const named = closestTo(element, '[data-note-heading]')?.dataset.noteHeading;
  const file = fileOf(element);
  const heading =
    file === undefined
      ? closestTo(element, 'section')?.querySelector('h2')
      : [
          ...document.querySelectorAll<HTMLElement>(
            `[data-file="${CSS.escape(file)}"] :is(h1,h2,h3,h4,h5,h6)`,
          ),
        ].findLast((found) => linesOf(found)[0] <= linesOf(element)[0]);
  return named ?? (heading ? readText(heading).text.trim() : undefined);
}

/** A passage's place, less its lines. `nodes` are those that it touches. */
function placeAround(nodes: Node[], holders: HTMLElement[]): Omit<Passage, 'quote'> {
  const rows = distinct(nodes.map((node) => closestTo(node, ROW)?.id));
  const first = holders[0] ?? (closestTo(nodes[0], '*') as HTMLElement);
  const [file, fieldPath] = [fileOf(first), pathOf(first)];
  if (file !== undefined) return { file, heading: headingOver(first), rows };
  if (fieldPath || rows.length) return { rows, fieldPath };
  return { rows, heading: headingOver(first), anchor: closestTo(first, '[id]')?.id };
}

/** A passage lies in one file, so a selection that runs on into the next one is cut at the end of the first. */
function holdersOf(nodes: Node[]): HTMLElement[] {
  const holders = nodes.flatMap((node) => closestTo(node, HOLDER) ?? []);
  const inOneFile = holders.filter((holder) => fileOf(holder) === fileOf(holders[0] ?? holder));
  return inOneFile.filter((holder, index) => holder !== inOneFile[index - 1]);
}

/** Words of a translation have no counterpart of their own, so the whole source of their fields is quoted. */
function inSourceLanguage(range: Range): Range {
  const wide = range.cloneRange();
  const [start, end] = [range.startContainer, range.endContainer].map(
    (node) => closestTo(node, '.in-reading')?.parentElement,
  );
  if (start) wide.setStart(start, 0);
  if (end) wide.setEnd(end, end.childNodes.length);
  return wide;
}

/** The range without what it holds besides the report's text. A triple click, for one, ends in the next block. */
function tightened(range: Range): Range | undefined {
  const { startContainer, startOffset, endContainer, endOffset } = range;
  const first = blockOf(startContainer.childNodes[startOffset] ?? startContainer);
  const last = blockOf(endContainer.childNodes[endOffset - 1] ?? endContainer);
  const shown = first && readBetween(first, last ?? first, sideShown());
  const span = shown && spanOfRange(shown, range);
  return span && rangeOfSpan(shown, trimSpan(shown.text, span));
}

/** The part of the report that a range of its source text covers. `translated` are the words that were selected. */
export function passageOfText(range: Range, translated?: string): Passage | undefined {
  const [first, last] = [blockOf(range.startContainer), blockOf(range.endContainer)];
  const shown = first && last && readBetween(first, last);
  const covered = shown && spanOfRange(shown, range);
  if (!covered) return undefined;
  const [start, end] = trimSpan(shown.text, covered);
  const nodes = piecesOf(shown, [start, end]).map(({ node }) => node);
  const holders = holdersOf(nodes);
  const { outside: [before, after] = [0, 0], ...source } = inSource(holders, range);
  // The quote must be unique on its own lines, not in the whole of a long block.
  const top = Math.min(before, start);
  const there = shown.text.slice(top, Math.max(shown.text.length - after, end));
  const { text: quote, selected } = widen(there, [start - top, end - top] as Span);
  return { ...placeAround(nodes, holders), ...source, quote, selected, translated };
}

export function selectedRange(): Range | undefined {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  return range && !range.collapsed && closestTo(range.startContainer, 'main') ? tightened(range) : undefined;
}

export function passageOfSelection(range: Range): Passage | undefined {
  const isTranslated = [range.startContainer, range.endContainer].some((node) =>
    closestTo(node, '.in-reading'),
  );
  return passageOfText(inSourceLanguage(range), isTranslated ? range.toString() : undefined);
}

/** A whole row, block or diagram. Its place says all, so a long quote is cut short. */
export function passageOfBlock(block: HTMLElement): Passage {
  const range = document.createRange();
  range.selectNodeContents(block);
  const { text, nodes } = readText(block);
  const holder = closestTo(block, HOLDER);
  const holders = holder ? [holder] : holdersOf(nodes.map(({ node }) => node));
  const { outside, ...source } = inSource(holders, range);
  // A row of a record is named by its id. Its prose says more than the tokens and numbers before it.
  const isRow = !holder && block.matches(ROW) && fileOf(block) === undefined;
  const prose = isRow ? holders.flatMap((field) => (field.dataset.field ? readText(field).text : [])) : [];
  const whole = (prose.join(' | ') || text).trim() || (source.source ?? PICTURE_QUOTE);
  const letters = [...whole.slice(0, 2 * WHOLE_QUOTE_LENGTH + 1)];
  const quote =
    letters.slice(0, WHOLE_QUOTE_LENGTH).join('') + (letters.length > WHOLE_QUOTE_LENGTH ? '…' : '');
  const place = isRow
    ? { rows: [block.id] }
    : placeAround([block, ...nodes.map(({ node }) => node)], holders);
  return { ...place, ...source, quote, whole: true };
}

/** The passage that a key means: the selection, or else the row or block that has the focus. */
export function currentPassage(): Passage | undefined {
  const range = selectedRange();
  const block = closestTo(document.activeElement, NOTABLE);
  return (range && passageOfSelection(range)) ?? (block && passageOfBlock(block));
}

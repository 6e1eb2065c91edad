import type { Span } from '../../core/notes/text-search.js';
import { closestTo } from '../navigation/page-context.js';
import type { Side } from '../navigation/row-text.js';

/** An element whose text has a place of its own in the source: a block of a file, or a field of a record. */
export const HOLDER = '[data-file] [data-line], [data-field], [data-path]';

const NOT_REPORT_TEXT =
  '[data-chrome], .cited-by, .code-info, script, template, textarea, dt:not([data-field] *, [data-file] *)';
const LINE = 'p, li, tr, div, dd, pre, summary, figcaption, h1, h2, h3, h4, h5, h6';

/** A stretch of the report as plain text. A line break parts its blocks, and a bar the cells of a row. */
export interface PageText {
  text: string;
  nodes: { node: Text; start: number }[];
}

function isReportText(element: Element, side: Side): boolean {
  // A form's own words are no part of the report, but the options in its slots are.
  const isForm = element.closest('.slot, [data-island]')?.matches('[data-island]');
  return !isForm && !element.closest(`${NOT_REPORT_TEXT}, .in-${side === 'source' ? 'reading' : 'source'}`);
}

function gapBetween(before: Element, after: Element): string {
  const [one, other] = [before.closest('td, th'), after.closest('td, th')];
  if (one && one !== other && one.parentElement === other?.parentElement) {
    const apart = (other as HTMLTableCellElement).cellIndex - (one as HTMLTableCellElement).cellIndex;
    return `${' |'.repeat(apart)} `;
  }
  if (before.closest(LINE) !== after.closest(LINE)) return '\n';
  return before.closest(HOLDER) === after.closest(HOLDER) ? '' : ' ';
}

/** The text of `first`, and of what follows it in the page for as long as `goesOn` says. */
export function readText(
  first: Element,
  side: Side = 'source',
  goesOn: (node: Node, length: number) => boolean = () => false,
): PageText {
  const walker = document.createTreeWalker(first.closest('main') ?? first, NodeFilter.SHOW_ALL);
  walker.currentNode = first;
  const nodes: PageText['nodes'] = [];
  let [text, isBroken] = ['', false];
  let before: Element | undefined;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (!first.contains(node) && !goesOn(node, text.length)) break;
    if (node.nodeName === 'BR') isBroken = true;
    const parent = node.parentElement;
    if (!(node instanceof Text) || !parent || (parent !== before && !isReportText(parent, side))) continue;
    // A line break between two blocks is not shown.
    if (/^\n*$/.test(node.data) && !parent.closest('pre, p')) {
      isBroken ||= node.length > 0;
      continue;
    }
    const gap = before && before !== parent ? gapBetween(before, parent) : '';
    text += gap || (before && isBroken && !node.data.startsWith('\n') ? '\n' : '');
    nodes.push({ node, start: text.length });
    [text, before, isBroken] = [text + node.data, parent, false];
  }
  return { text, nodes };
}

/** The text from the start of `first` to the end of `last`. */
export function readBetween(first: Element, last: Element, side?: Side): PageText {
  const AFTER = Node.DOCUMENT_POSITION_FOLLOWING;
  return readText(
    first,
    side,
    (node) => last.contains(node) || !!(node.compareDocumentPosition(last) & AFTER),
  );
}

/** The part of the text that a range covers. */
export function spanOfRange({ nodes }: PageText, range: Range): Span | undefined {
  const covered = nodes.flatMap(({ node, start }) => {
    if (!range.intersectsNode(node)) return [];
    const from = node === range.startContainer ? range.startOffset : 0;
    const to = node === range.endContainer ? range.endOffset : node.length;
    return node.data.slice(from, to).trim() ? [start + from, start + to] : [];
  });
  return covered.length ? [covered[0] ?? 0, covered.at(-1) ?? 0] : undefined;
}

/** The text nodes of a span, each with its own part of it. */
export function piecesOf({ nodes }: PageText, [from, to]: Span): { node: Text; span: Span }[] {
  return nodes.flatMap(({ node, start }) => {
    const span: Span = [Math.max(from - start, 0), Math.min(to - start, node.length)];
    return span[0] < span[1] ? [{ node, span }] : [];
  });
}

export function rangeOfSpan(text: PageText, span: Span): Range | undefined {
  const pieces = piecesOf(text, span);
  const [first, last] = [pieces[0], pieces.at(-1)];
  if (!first || !last) return undefined;
  const range = document.createRange();
  range.setStart(first.node, first.span[0]);
  range.setEnd(last.node, last.span[1]);
  return range;
}

/** The element that a node's text is read with: its holder, or else its line. */
export function blockOf(node: Node): HTMLElement | undefined {
  return closestTo(node, HOLDER) ?? closestTo(node, `${LINE}, main`);
}

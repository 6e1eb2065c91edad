// Gives the elements of a Markdown file their lines, anchors and rows, and puts each question's form in its place.
import type { Element, Parents, Root } from 'hast';
import type { LineRange, MarkdownFile, MarkdownQuestion, MarkdownRow } from '../../core/markdown/plan.js';
import { InlineQuestion } from '../page/question-parts.js';
import { eachElement, element, slot } from './nodes.js';

const HAS_LINE = /^(?:p|li|h\d|tr|pre|blockquote|summary|div|hr)$/;
const ROW_TAGS: Readonly<Record<MarkdownRow['kind'], RegExp>> = {
  heading: /^h\d$/,
  item: /^li$/,
  'table-row': /^tr$/,
  paragraph: /^p$/,
};
const HOLDS_BLOCKS = /^(?:[uo]l|li|blockquote|details|div)$/;

const isBlock = ({ tagName }: Element): boolean =>
  HAS_LINE.test(tagName) || HOLDS_BLOCKS.test(tagName) || tagName === 'table';

/** After the block that asks it. A list item holds its own form, and a table's forms follow the table. */
function placeQuestion(parent: Parents, question: MarkdownQuestion): void {
  const { children } = parent;
  const blockAt = (index: number): Element | undefined => {
    const node = children[index];
    return node?.type === 'element' && node.position && isBlock(node) ? node : undefined;
  };
  const holder = children
    .map((_, index) => blockAt(index))
    .findLast((node) => (node?.position?.start.line ?? Infinity) <= question.line);
  const form = slot(<InlineQuestion id={question.id} />);
  if (holder?.tagName === 'li' && question.kind === 'item') holder.children.push(form);
  else if (holder && HOLDS_BLOCKS.test(holder.tagName)) placeQuestion(holder, question);
  else {
    const next = children.findIndex(
      (_, index) => (blockAt(index)?.position?.start.line ?? 0) > question.line,
    );
    children.splice(next < 0 ? children.length : next, 0, form);
  }
}

/** `titleLine` is that of the heading which is the page's only `h1`. */
export function placesStep(file: MarkdownFile, titleLine?: number): (tree: Root, piece: LineRange) => void {
  const anchors = new Map(file.headings.map(({ line, anchor }) => [line, anchor]));
  const rows = new Map(file.rows.map((row) => [row.line, row]));
  return (tree, piece) => {
    const placed = new Set<MarkdownRow>();
    eachElement(tree, (node, index, parent) => {
      const { tagName, properties, position } = node;
      if ('dataChrome' in properties) return false;
      if (!position || !HAS_LINE.test(tagName)) return undefined;
      const [line, endLine] = [position.start.line, position.end.line];
      Object.assign(properties, { dataLine: line, dataEndLine: endLine > line ? endLine : undefined });
      const isHeading = ROW_TAGS.heading.test(tagName);
      if (isHeading) properties.id = anchors.get(line);
      if (isHeading && line === titleLine) node.tagName = 'h1';
      else if (tagName === 'h1') [node.tagName, properties.className] = ['h2', ['major']];

      const row = rows.get(line);
      if (!row || placed.has(row) || !ROW_TAGS[row.kind].test(tagName) || 'dataContinued' in properties)
        return undefined;
      placed.add(row);
      if (!isHeading) Object.assign(properties, { id: row.id, dataRow: '' });
      // A heading's id is its anchor, so the row is an element around it.
      else parent.children[index] = { ...element('div', { id: row.id, dataRow: '' }, [node]), position };
      return undefined;
    });
    for (const question of file.questions)
      if (question.line >= piece.line && question.line <= piece.endLine) placeQuestion(tree, question);
  };
}

// Finds a file's blocks without reading their inline markup. markdown-it does this about twenty times sooner than the
// page's parser, so the contents and the questions are known before the first screen is rendered.
import MarkdownIt, { type StateBlock, type Token } from 'markdown-it';
import type { LineRange, MarkdownBlock, MarkdownRow } from './plan.js';

/** A run of inline text, with the range of the heading, list item, table row or paragraph that holds it. */
export interface TextRun extends LineRange {
  holder: MarkdownRow['kind'];
  /** As Markdown. */
  text: string;
  /** It is the first text of its holder. */
  opens: boolean;
  /** Of a heading. */
  depth?: number;
}

export interface Scan {
  blocks: MarkdownBlock[];
  texts: TextRun[];
  /** The items of the top-level lists. */
  items: LineRange[];
}

const KINDS: Readonly<Record<string, MarkdownBlock['kind']>> = {
  heading_open: 'heading',
  bullet_list_open: 'list',
  ordered_list_open: 'list',
  table_open: 'table',
  fence: 'code',
  code_block: 'code',
  blockquote_open: 'quote',
  html_block: 'html',
  hr: 'rule',
  reference_definition: 'definition',
};
const FOOTNOTE = /^ {0,3}\[\^[^\]\s]+\]:/;

/** The page shows HTML as text, so a heading or a fence after a tag is real. Only a comment is a block of its own. */
function commentBlock(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const indentOf = (line: number): number => (state.sCount[line] ?? 0) - state.blkIndent;
  const textStart = (state.bMarks[start] ?? 0) + (state.tShift[start] ?? 0);
  if (indentOf(start) >= 4 || !state.src.startsWith('<!--', textStart)) return false;
  if (silent) return true;

  const closes = (line: number): boolean => state.getLines(line, line + 1, 0, false).includes('-->');
  let next = start + 1;
  while (next < end && !closes(next - 1) && (indentOf(next) >= 0 || state.isEmpty(next))) next++;
  state.line = next;
  const token = state.push('html_block', '', 0);
  token.map = [start, next];
  token.content = state.getLines(start, next, state.blkIndent, true);
  return true;
}

let cached: InstanceType<typeof MarkdownIt> | undefined;

function parser(): InstanceType<typeof MarkdownIt> {
  return (cached ??= new MarkdownIt({ html: true }).use(({ block }) =>
    block.ruler.at('html_block', commentBlock, { alt: ['paragraph', 'reference', 'blockquote'] }),
  ));
}

function rangeOf({ map }: Token, lines: readonly string[]): LineRange {
  const start = map?.[0] ?? 0;
  let endLine = map?.[1] ?? 1;
  while (endLine > start + 1 && !lines[endLine - 1]?.trim()) endLine--;
  return { line: start + 1, endLine };
}

function blocksOf(tokens: readonly Token[], lines: readonly string[]): MarkdownBlock[] {
  const blocks: MarkdownBlock[] = [];
  const isFootnote = (block?: LineRange): boolean => FOOTNOTE.test(lines[(block?.line ?? 0) - 1] ?? '');
  for (const token of tokens) {
    if (token.level > 0 || !token.map) continue;
    const range = rangeOf(token, lines);
    const last = blocks.at(-1);
    // markdown-it knows no footnotes, and takes the indented paragraphs of one for code.
    if (token.type === 'code_block' && last && isFootnote(last)) last.endLine = range.endLine;
    else
      blocks.push({ kind: isFootnote(range) ? 'definition' : (KINDS[token.type] ?? 'paragraph'), ...range });
  }
  return blocks;
}

function runOf(
  token: Token,
  holder: TextRun['holder'],
  range: LineRange,
  opens: boolean,
  depth?: number,
): TextRun {
  return { holder, line: range.line, endLine: range.endLine, text: token.content, opens, depth };
}

function textsOf(tokens: readonly Token[], lines: readonly string[]): TextRun[] {
  const texts: TextRun[] = [];
  let row: Token | undefined;
  tokens.forEach((token, index) => {
    if (token.type === 'tr_open') row = token;
    if (token.type !== 'inline' && token.type !== 'html_block') return;
    const parent = tokens[index - 1];
    const grandparent = tokens[index - 2];
    if (token.type === 'html_block' || !parent)
      texts.push(runOf(token, 'paragraph', rangeOf(token, lines), false));
    else if (parent.type === 'heading_open')
      texts.push(runOf(token, 'heading', rangeOf(parent, lines), true, Number(parent.tag.slice(1))));
    else if (row && parent.type !== 'paragraph_open')
      texts.push(
        runOf(token, 'table-row', rangeOf(row, lines), grandparent === row && parent.type === 'td_open'),
      );
    else if (grandparent?.type === 'list_item_open')
      texts.push(runOf(token, 'item', rangeOf(grandparent, lines), true));
    else texts.push(runOf(token, 'paragraph', rangeOf(parent, lines), true));
  });
  return texts;
}

export function scan(lines: readonly string[]): Scan {
  const tokens: Token[] = [];
  parser().block.parse(lines.join('\n'), parser(), {}, tokens);
  return {
    blocks: blocksOf(tokens, lines),
    texts: textsOf(tokens, lines),
    items: tokens
      .filter(({ type, level }) => type === 'list_item_open' && level === 1)
      .map((item) => rangeOf(item, lines)),
  };
}

/** A heading's text as the page shows it, with the marks that may be meaning, and as GitHub reads it for an anchor. */
export function headingTexts(markdown: string): { shown: string; plain: string } {
  if (!/[\\`*_~<&[\n]/.test(markdown)) return { shown: markdown, plain: markdown };
  const tokens: Token[] = [];
  parser().inline.parse(markdown, parser(), {}, tokens);
  function shownOf({ type, markup, content }: Token): string {
    if (type === 'softbreak') return ' ';
    return type === 'text_special' || type.startsWith('em_') || markup === '__' ? markup : content;
  }
  return {
    shown: tokens.map(shownOf).join('').trim(),
    plain: tokens
      .map(({ type, content }) => (type === 'html_inline' || type === 'image' ? '' : content))
      .join(''),
  };
}

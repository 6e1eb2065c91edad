// Makes a changed block of a Markdown file readable apart from the file.
import { textOfLines } from '../markdown/lines.js';
import type { LineRange, MarkdownFile } from '../markdown/plan.js';
import type { Wording } from './passage-fate.js';

export type Block = LineRange & { text: string };

const CONTEXT_LINES = 2;

export const isCode = (text: string): boolean => /^\s*(?:```|~~~)/.test(text);

/** A nested list item would read as indented text. */
function dedented(text = ''): string {
  const indent = /^ */.exec(text)?.[0].length ?? 0;
  return indent ? text.replace(new RegExp(`^ {1,${indent}}`, 'gm'), '') : text;
}

/** The head of the table that a row lies in, without which the row is no Markdown. */
function tableHeadOf(block: Block | undefined, file: MarkdownFile | undefined): string | undefined {
  const table = file?.blocks.find(
    ({ kind, line, endLine }) => block && kind === 'table' && line < block.line && block.line <= endLine,
  );
  const head = table && { line: table.line, endLine: table.line + 1 };
  return head && file && textOfLines(file.text.split('\n', head.endLine), head);
}

/** Leaves out the lines that are far from the first and the last change. Part of a diagram can only be shown as text. */
function nearChanges(before: string[], after: string[]): Wording {
  const most = Math.min(before.length, after.length) - 2;
  let [head, tail] = [0, 0];
  while (head < most && before[head + 1] === after[head + 1]) head++;
  while (tail < most - head && before.at(-tail - 2) === after.at(-tail - 2)) tail++;
  const [from, to] = [Math.max(0, head - CONTEXT_LINES), Math.max(0, tail - CONTEXT_LINES)];
  const cut = (lines: string[]): string =>
    [lines[0]?.replace(/mermaid/i, ''), ...lines.slice(1 + from, -1 - to), lines.at(-1)].join('\n');
  return { before: cut(before), after: cut(after) };
}

export function wordingOf(
  { before, after }: { before?: Block; after?: Block },
  earlier: MarkdownFile,
  current: MarkdownFile | undefined,
): Wording {
  const [old, fresh] = [dedented(before?.text), dedented(after?.text)];
  if (isCode(old) && isCode(fresh)) return nearChanges(old.split('\n'), fresh.split('\n'));
  const head = tableHeadOf(after, current) ?? tableHeadOf(before, earlier);
  return head ? { before: `${head}\n${old}`, after: `${head}\n${fresh}` } : { before: old, after: fresh };
}

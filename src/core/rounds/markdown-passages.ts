// What became of a note's passage in a Markdown plan.
import type { ChangeKind } from '../changes/blocks.js';
import { textOfLines } from '../markdown/lines.js';
import type { LineRange, MarkdownFile } from '../markdown/plan.js';
import { isEdit, type SidecarNote } from '../notes/format.js';
import { isCode, wordingOf, type Block } from './block-wording.js';
import { fateOf, holdsQuote, type ComparedRounds, type PassageFate } from './passage-fate.js';

interface BlockChange {
  kind: ChangeKind;
  before?: Block;
  after?: Block;
}

/** A comment on a heading is about its section. The title's section would be the whole plan, so it stands alone. */
function sectionOf({ line, endLine }: LineRange, { headings }: MarkdownFile): LineRange | undefined {
  const heading = line === endLine ? headings.slice(1).find((found) => found.line === line) : undefined;
  const next = heading && headings.find((found) => found.line > line && found.depth <= heading.depth);
  return heading && { line, endLine: (next?.line ?? Infinity) - 1 };
}

/** The blocks on these lines of the earlier file, with what was added between them or at the end of a section. */
function blocksOn({ line, endLine }: LineRange, changes: BlockChange[], isSection: boolean): BlockChange[] {
  const isNoted = ({ before }: BlockChange): boolean =>
    !!before && before.line <= endLine && before.endLine >= line;
  const isAddedText = (change?: BlockChange): boolean =>
    change?.kind === 'added' && !change.after?.text.startsWith('#');
  let end = changes.findLastIndex(isNoted) + 1;
  if (end === 0) return [];
  while (isSection && isAddedText(changes[end])) end++;
  return changes.slice(changes.findIndex(isNoted), end);
}

/** In a block of code, only a change on or next to the noted lines counts. Gives their line now, if they are kept. */
function keptLineOfCode({ before, after }: BlockChange, { line, endLine }: LineRange): number | undefined {
  if (!before || !after || !isCode(before.text)) return undefined;
  const from = Math.max(0, line - before.line - 1);
  const lines = before.text.split('\n').slice(from, endLine - before.line + 2);
  const at = `\n${after.text}\n`.indexOf(`\n${lines.join('\n')}\n`);
  if (at === -1) return undefined;
  const linesAbove = after.text.slice(0, at).split('\n').length - 1;
  return after.line + linesAbove + (line - before.line - from);
}

/** Front matter is no block of the comparison, so it is given as one block of code. */
function frontMatterOf(file: MarkdownFile | undefined): Block | undefined {
  if (!file?.frontMatter) return undefined;
  const { line, endLine } = file.frontMatter;
  const facts = textOfLines(file.text.split('\n', endLine), { line: line + 1, endLine: endLine - 1 });
  return { line, endLine, text: `~~~yaml\n${facts}\n~~~` };
}

export function fateInPlan(
  note: SidecarNote,
  { earlier, current, changes, isTrusted }: ComparedRounds,
): PassageFate {
  const files = earlier.markdown?.files ?? [];
  const file = files.find(({ name }) => name === note.file) ?? files[0];
  const [name, compared] = [...changes.files].find(([, { oldName }]) => oldName === file?.name) ?? [];
  if (!file || !compared) return fateOf([]);

  const fileNow = current.markdown?.files.find((found) => found.name === name);
  const [before, after] = [file, fileNow].map(frontMatterOf);
  const facts: BlockChange = { kind: before?.text === after?.text ? 'same' : 'reworded', before, after };
  const all: BlockChange[] = [facts, ...compared.changes];
  const { line, endLine = line } = note;
  const lines =
    isTrusted && line && endLine
      ? { line, endLine }
      : all.find((change) => change.before && holdsQuote(change.before.text, note))?.before;
  if (!lines) return fateOf([]);

  const section = isEdit(note.kind) ? undefined : sectionOf(lines, file);
  const blocks = blocksOn(section ?? lines, all, section !== undefined);
  const keptLine = blocks.length === 1 && blocks[0] ? keptLineOfCode(blocks[0], lines) : undefined;
  const differences = (keptLine ? [] : blocks)
    .filter(({ kind }) => kind !== 'same' && kind !== 'renumbered')
    .map((change) => wordingOf(change, file, fileNow));
  const lineNow = keptLine ?? blocks.find((change) => change.after)?.after?.line;
  const context = blocks[0] && wordingOf(blocks[0], file, fileNow).after;
  const now = lineNow ? { file: name, line: lineNow, rows: [] } : undefined;
  return fateOf(
    differences,
    now,
    context && !isCode(context) && !context.startsWith('#') ? context : undefined,
  );
}

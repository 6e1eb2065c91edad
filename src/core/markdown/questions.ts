import type { LineRange, MarkdownHeading, MarkdownQuestion } from './plan.js';
import type { Scan, TextRun } from './scan.js';

export type FoundQuestion = Omit<MarkdownQuestion, 'id'>;

const MARKER = /\[NEEDS[ _]CLARIFICATION\s*:/gi;
const CODE_SPAN = /(?<!`)(`+)(?!`)[^]{0,2000}?(?<!`)\1(?!`)/g;
const ITEM_START = /^ {0,3}(?:[-+*]|\d+[.)])(?:[ \t]{1,4}|$)/;
const BOLD_LABEL = /^\*\*([^*\n]+)\*\*:?$/;
const LABEL_DEPTH = 7;
/** How much of the text around a marker is kept, on each side. */
const CONTEXT = 200;

/** The word opens a sentence or follows a label or a bracket, so "How are conflicts resolved?" says nothing. */
const SAYS_RESOLVED =
  /(?:^|[^\p{L}\p{N}\s,/&-] {0,3}|[\s-]- )(?:all |already |now |this (?:is|was|has been) )?(?:resolved|answered|decided)\b(?![^.:\n)\]]{0,200}\?)/imu;
const SAYS_NONE =
  /^(?:none|n\/a)(?:\W*$|\s*[.:;,(—–-][^?]*$| (?:at|yet|for now|so far|currently|remaining)\b[^?]*$)/i;

/** The same text at the same offsets, with its code spans blanked. */
const withoutCode = (text: string): string => text.replace(CODE_SPAN, (span) => 'x'.repeat(span.length));

const saysResolved = (text: string): boolean => SAYS_RESOLVED.test(withoutCode(text).replace(/[*_]/g, ''));

function namesOpenQuestions(heading: string): boolean {
  return (
    /\bquestions?\b/i.test(heading) &&
    /\b(?:open|outstanding|unresolved)\b(?![ -](?:source|ended))/i.test(heading)
  );
}

const namesResolvedQuestions = (heading: string): boolean =>
  saysResolved(heading) ||
  /\b(?:questions?|already|previously) (?:resolved|answered|decided)\b/i.test(heading);

function closingBracket(text: string, from: number): number {
  let depth = 1;
  for (let at = from; at < text.length; at++) {
    if (text[at] === '[') depth++;
    else if (text[at] === ']' && --depth === 0) return at;
  }
  return text.length;
}

function* markersIn({ text, line, endLine }: TextRun): Iterable<FoundQuestion> {
  const outsideCode = withoutCode(text);
  let end = 0;
  for (const { index, 0: opening } of outsideCode.matchAll(MARKER)) {
    if (index < end) continue;
    end = closingBracket(outsideCode, index + opening.length);
    const statement = text
      .slice(index + opening.length, end)
      .replace(/\\$/, '')
      .trim();
    const around = text.slice(Math.max(0, index - CONTEXT), end + 1 + CONTEXT).toWellFormed();
    yield { kind: 'marker', line, endLine, statement: statement || around, askedIn: around };
  }
}

/** The item's text without its bullet and its indentation. */
function textOfItem({ line, endLine }: LineRange, lines: readonly string[]): string {
  const [first = '', ...rest] = lines.slice(line - 1, endLine);
  const width = ITEM_START.exec(first)?.[0].length ?? 0;
  const indent = new RegExp(`^ {0,${width}}`);
  return [first.slice(width), ...rest.map((next) => next.replace(indent, ''))].join('\n').trim();
}

function isOpenItem(text: string): boolean {
  const words = text.replace(/^\[[ xX]\]\s*/, '').replace(/^[*_]+|[*_]+$/g, '');
  const isStruckOut = /^(?:[\w-]{1,8}[.:][*_]* )?[*_]*~~/.test(words);
  return (
    words !== '' && !/^\[[xX]\]/.test(text) && !isStruckOut && !SAYS_NONE.test(words) && !saysResolved(words)
  );
}

type Heading = Pick<MarkdownHeading, 'line' | 'depth' | 'text'>;

/** A paragraph that is only bold words heads what follows it, below any real heading. */
function boldLabels({ texts, blocks }: Scan): Heading[] {
  const paragraphLines = new Set(blocks.flatMap(({ kind, line }) => (kind === 'paragraph' ? line : [])));
  return texts.flatMap(({ line, text }) => {
    const label = paragraphLines.has(line) && BOLD_LABEL.exec(text)?.[1];
    return label ? [{ line, depth: LABEL_DEPTH, text: label }] : [];
  });
}

function* itemsUnderOpenHeadings(
  items: readonly LineRange[],
  headings: readonly Heading[],
): Iterable<LineRange> {
  const trail: { depth: number; isOpen: boolean }[] = [];
  let next = 0;
  for (const item of items) {
    for (let heading; (heading = headings[next]) && heading.line < item.line; next++) {
      const { depth, text } = heading;
      while ((trail.at(-1)?.depth ?? 0) >= depth) trail.pop();
      // A label can close a list of questions, but only a real heading opens one.
      const isUnderOpen = (depth < LABEL_DEPTH && namesOpenQuestions(text)) || trail.at(-1)?.isOpen === true;
      trail.push({ depth, isOpen: isUnderOpen && !namesResolvedQuestions(text) });
    }
    if (trail.at(-1)?.isOpen) yield item;
  }
}

/** A file's questions, in reading order. */
export function findQuestions(
  scanned: Scan,
  headings: readonly MarkdownHeading[],
  lines: readonly string[],
): FoundQuestion[] {
  const markers = scanned.texts
    .filter(({ text }) => text.search(MARKER) !== -1)
    .flatMap((run) => [...markersIn(run)]);
  const labelled = [...headings, ...boldLabels(scanned)].sort((one, other) => one.line - other.line);
  const listed = [...itemsUnderOpenHeadings(scanned.items, labelled)].flatMap((item): FoundQuestion[] => {
    const text = textOfItem(item, lines);
    // An item with a marker in it is asked once, by the marker.
    if (!isOpenItem(text) || withoutCode(text).search(MARKER) !== -1) return [];
    return [{ kind: 'item', ...item, statement: text.replace(/^\[ \]\s*/, '') }];
  });
  return [...markers, ...listed].sort((one, other) => one.line - other.line);
}

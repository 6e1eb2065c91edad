import { isKnownField, WRITER_FIELDS } from './fields.js';
import { linesOf, type Line, type SyntaxIssue } from './lines.js';

export interface Span {
  start: number;
  end: number;
}

/** One `## field` heading and what follows it. */
export interface Section extends Span {
  field: string;
  kind: 'prose' | 'yaml';
  /** The prose without its surrounding blank lines, or what lies between the fences. */
  body: Span;
}

const HEADING = /^##(?:[ \t]+(.*))?$/s;
const FENCE = /^( {0,3})(`{3,}|~{3,})(.*)$/s;
const YAML_INFO = /^\s*(?:ya?ml|json)$/i;
/** All that may stand before the first section or beside a yaml block. Neither reaches the record. */
const COMMENT = /^\s*<!--.*-->$/;
const TITLE = /^# /;

/** A fenced block, or one line outside any. */
interface Piece extends Line {
  fence?: { isYaml: boolean; body: Span; closed: boolean };
}

function* piecesOf(text: string): Generator<Piece> {
  const lines = linesOf(text, text.startsWith('\uFEFF') ? 1 : 0);
  for (const line of lines) {
    const [, indent = '', marks, info = ''] = fenceOf(line.text) ?? [];
    if (marks === undefined) {
      yield line;
      continue;
    }
    const isYaml = YAML_INFO.test(info);
    // In YAML, a fence that is indented further belongs to a text value.
    const closer = new RegExp(`^ {0,${isYaml ? indent.length : 3}}${marks[0]}{${marks.length},}$`);
    let last = lines.next();
    while (!last.done && !closer.test(last.value.text)) last = lines.next();
    const { start, end } = last.done ? { start: text.length, end: text.length } : last.value;
    yield { ...line, end, fence: { isYaml, body: { start: line.end, end: start }, closed: !last.done } };
  }
}

/** Backticks later on the line make it inline code, not a fence. */
function fenceOf(line: string): RegExpExecArray | null {
  const match = FENCE.exec(line);
  return match?.[2]?.startsWith('`') && match[3]?.includes('`') ? null : match;
}

/** A word alone on its line, with any marks of a heading around it. */
const NAME_ALONE = /^\s*(#*)\s*[*`]*([A-Za-z]\w*)[*`:#\s]*$/;

/** The field whose heading a line of prose was probably meant to be: `### summary`, or `**Summary**` over yaml. */
function mistypedHeading(line: string, isOverYaml: boolean): string | undefined {
  const [, marks, name] = (line.length < 100 && NAME_ALONE.exec(line)) || [];
  if (name === undefined) return undefined;
  if (marks && isKnownField(name)) return name;
  return isOverYaml ? WRITER_FIELDS.find((field) => field.toLowerCase() === name.toLowerCase()) : undefined;
}

/** The field whose heading lies in a fence of three marks, which then has probably lost its own end. */
function swallowedHeading(text: string, { text: opener, fence }: Piece): string | undefined {
  if (!fence || /^ *(?:````|~~~~)/.test(opener)) return undefined;
  const headings = text.slice(fence.body.start, fence.body.end).matchAll(/^##[ \t]+(\w+)[ \t]*\r?$/gm);
  return Array.from(headings, ([, field = '']) => field).find(isKnownField);
}

/** Why a piece of prose may be the start of another section, which would silently become part of the prose. */
function swallowedSection(
  text: string,
  piece: Piece,
  before: Piece | undefined,
): Omit<SyntaxIssue, 'fieldPath'> | undefined {
  const inFence = swallowedHeading(text, piece);
  if (inFence) {
    const reason = `this fence runs over "## ${inFence}"; close it before that heading, or open it with four marks if the heading is its content`;
    return { at: piece.start, reason };
  }
  const line = piece.fence?.isYaml ? before : piece;
  const field = line && !line.fence && mistypedHeading(line.text, line !== piece);
  if (!field) return undefined;
  const reason = `this line would be part of the prose above; write "## ${field}" to start that field, or reword it if it is prose`;
  return { at: line.start, reason };
}

/** Cuts a narrative at its headings. A `##` line inside a fence is not a heading. */
export function* splitSections(text: string, report: (issue: SyntaxIssue) => void): Generator<Section> {
  let section: Section | undefined;
  let onlyComments = true;
  let reported = false;
  let lastProse: Piece | undefined;
  const reportProblem = (at: number, reason: string): void => {
    if (!reported) report({ at, fieldPath: section?.field ?? '', reason });
    reported = true;
  };

  for (const piece of piecesOf(text)) {
    const { start, end, fence } = piece;
    const heading = fence ? null : HEADING.exec(piece.text);
    if (heading) {
      if (section) yield { ...section, end: start };
      section = {
        field: heading[1] ?? '',
        kind: 'prose',
        start,
        end: text.length,
        body: { start: end, end },
      };
      onlyComments = true;
      reported = false;
      lastProse = undefined;
    } else if (fence && !fence.closed) {
      reportProblem(start, 'this fence is never closed; end it with the same marks on a line of their own');
    } else if (piece.text === '') {
      continue;
    } else if (!section) {
      if (!TITLE.test(piece.text) && !COMMENT.test(piece.text))
        reportProblem(start, 'this text belongs to no field; start each field with a "## <field>" line');
    } else if (section.kind === 'yaml') {
      if (!COMMENT.test(piece.text))
        reportProblem(
          start,
          'this text follows the yaml block; a section holds prose or one yaml block, not both',
        );
    } else if (fence?.isYaml && onlyComments) {
      section.kind = 'yaml';
      section.body = fence.body;
    } else {
      const swallowed = swallowedSection(text, piece, lastProse);
      if (swallowed) reportProblem(swallowed.at, swallowed.reason);
      lastProse = piece;
      if (section.body.start === section.body.end) section.body.start = start;
      section.body.end = start + text.slice(start, end).trimEnd().length;
      onlyComments &&= COMMENT.test(piece.text);
    }
  }
  if (section) yield section;
}

import { isRowId } from '../report/ids.js';
import { asInline, asQuoted, splitLines } from '../sidecar/text.js';

export const NOTE_KINDS = ['comment', 'question', 'replace', 'remove'] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

/** A file with lines and a heading in a Markdown plan, or a field path in a record. Either may touch rows. */
export interface NotePlace {
  file?: string;
  line?: number;
  /** Present when the passage spans several lines. */
  endLine?: number;
  heading?: string;
  rows: string[];
  fieldPath?: string;
}

/** A note as a sidecar holds it. */
export interface SidecarNote extends NotePlace {
  number: number;
  kind: NoteKind;
  /** For `replace` and `remove`, exactly as it stands in the source. */
  quote: string;
  /** The source around a passage to remove, when the passage alone occurs more than once in its place. */
  within?: string;
  /** The remark, the question or the replacement. Empty for `remove`. */
  text: string;
}

export type UnnumberedNote = Omit<SidecarNote, 'number'>;

const NEEDS_REPLY = ', needs a reply';
const STRING = String.raw`"(?:[^"\\\x00-\x1f]|\\["\\bfnrt]|\\u[\da-f]{4})*"`;
const NAME = String.raw`[^\s",:]+`;
const PLAIN_NAME = new RegExp(`^${NAME}$`);
const HEADER = new RegExp(
  String.raw`^Note (?<number>\d{1,9}) \((?<kind>${NOTE_KINDS.join('|')})(?:${NEEDS_REPLY})?\)` +
    String.raw`(?: in (?<file>${STRING}|${NAME})(?::(?<line>\d{1,9})(?:-(?<endLine>\d{1,9}))?)?)?` +
    String.raw`(?: under (?<heading>${STRING}))?(?: on (?<rows>${NAME}(?:, ${NAME})*))?(?: at (?<fieldPath>.+))?:$`,
);
/** The form without numbers and kinds, which earlier versions wrote. */
const UNNUMBERED_HEADER = /^Note on (.*?), "(.*)":$/;

const jsonOf = (text: string): string => JSON.stringify(asInline(text));
const fromJson = (text: string): string => (text.startsWith('"') ? (JSON.parse(text) as string) : text);

/** `in plan.md:4-6 under "Locks" on R-1`, or `on E-004, E-005 at evidence.primary[3].text`. */
export function describePlace({ file, line, endLine, heading, rows, fieldPath }: NotePlace): string {
  const lines = line ? `:${line}${endLine && endLine !== line ? `-${endLine}` : ''}` : '';
  return [
    file && `in ${PLAIN_NAME.test(file) ? file : jsonOf(file)}${lines}`,
    heading && `under ${jsonOf(heading)}`,
    rows.length && `on ${rows.join(', ')}`,
    fieldPath && `at ${asInline(fieldPath)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function looksLikeHeader(line: string): boolean {
  const bare = line.replace(/^\\+/, '');
  return HEADER.test(bare) || UNNUMBERED_HEADER.test(bare);
}

/** A line of the person's own that would open a note gets a backslash, which reading takes off again. */
function escapedLines(text: string): string[] {
  return splitLines(asQuoted(text)).map((line) => (looksLikeHeader(line) ? `\\${line}` : line));
}

function unescapedText(lines: string[]): string {
  return asQuoted(lines.map((line) => (looksLikeHeader(line) ? line.replace(/^\\/, '') : line)).join('\n'));
}

/** A fence keeps every space of source text, which an edit depends on. */
function fenced(label: string, text: string): string[] {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return [label, fence, ...splitLines(text), fence];
}

/** One note, as the sidecar and the agent get it. */
export function writeNote(note: SidecarNote): string {
  const { number, kind, quote, within, text } = note;
  const name = `Note ${number} (${kind}${kind === 'question' ? NEEDS_REPLY : ''})`;
  const lines = [`${[name, describePlace(note)].join(' ').trim()}:`];
  if (kind === 'replace') return lines.concat(fenced('Replace:', quote), fenced('With:', text)).join('\n');
  if (kind === 'remove')
    return lines.concat(fenced('Remove:', quote), within ? fenced('From:', within) : []).join('\n');
  const quoted = splitLines(asQuoted(quote)).map((line) => (line ? `> ${line}` : '>'));
  return lines.concat(quoted, '', escapedLines(text)).join('\n').trim();
}

/** The reason, followed by the notes numbered from 1. The sidecar has no field of its own for notes. */
export function writeNotes(reason: string, notes: readonly UnnumberedNote[]): string {
  const written = notes.map((note, index) => writeNote({ ...note, number: index + 1 }));
  return [escapedLines(reason).join('\n'), ...written].filter(Boolean).join('\n\n');
}

interface Read<T> {
  value: T;
  /** The index of the first line after it. */
  next: number;
}

function readFenced(lines: string[], at: number, label: string): Read<string> | undefined {
  const fence = lines[at + 1] ?? '';
  const end = lines[at] === label && /^`{3,}$/.test(fence) ? lines.indexOf(fence, at + 2) : -1;
  return end === -1 ? undefined : { value: lines.slice(at + 2, end).join('\n'), next: end + 1 };
}

type Body = Pick<SidecarNote, 'quote' | 'within' | 'text'>;

function readBody(lines: string[], at: number, kind: NoteKind): Read<Body> | undefined {
  if (kind === 'comment' || kind === 'question') {
    let next = at;
    while (lines[next]?.startsWith('>')) next++;
    const quoted = lines.slice(at, next).map((line) => line.replace(/^> ?/, ''));
    return { value: { quote: quoted.join('\n'), text: '' }, next };
  }
  const quote = readFenced(lines, at, kind === 'replace' ? 'Replace:' : 'Remove:');
  const second = quote && readFenced(lines, quote.next, kind === 'replace' ? 'With:' : 'From:');
  if (!quote) return undefined;
  if (kind === 'replace') return second && { ...second, value: { quote: quote.value, text: second.value } };
  const within = second && { within: second.value };
  return { value: { quote: quote.value, ...within, text: '' }, next: (second ?? quote).next };
}

function readNote(lines: string[], at: number, count: number): Read<SidecarNote> | undefined {
  const first = lines[at] ?? '';
  const [, place = '', quote] = (!lines[at - 1] && UNNUMBERED_HEADER.exec(first)) || [];
  if (quote !== undefined) {
    const where = isRowId(place) ? { rows: [place] } : { rows: [], fieldPath: place };
    return { value: { number: count + 1, kind: 'comment', ...where, quote, text: '' }, next: at + 1 };
  }
  const { number, kind, file, line, endLine, heading, rows, fieldPath } = HEADER.exec(first)?.groups ?? {};
  const body = kind ? readBody(lines, at + 1, kind as NoteKind) : undefined;
  if (!body) return undefined;
  const note = {
    number: Number(number),
    kind: kind as NoteKind,
    ...(file && { file: fromJson(file) }),
    ...(line && { line: Number(line) }),
    ...(endLine && { endLine: Number(endLine) }),
    ...(heading && { heading: fromJson(heading) }),
    rows: rows?.split(', ') ?? [],
    ...(fieldPath && { fieldPath }),
    ...body.value,
  };
  return { value: note, next: body.next };
}

/** Takes apart what `writeNotes` wrote. Text that belongs to no note is part of the reason, so no word is lost. */
export function readNotes(text: string): { reason: string; notes: SidecarNote[] } {
  const lines = splitLines(text);
  const reason: string[] = [];
  const read: { note: SidecarNote; remark?: string[] }[] = [];
  for (let at = 0; at < lines.length;) {
    const found = readNote(lines, at, read.length);
    if (found) read.push({ note: found.value, remark: isEdit(found.value.kind) ? undefined : [] });
    else (read.at(-1)?.remark ?? reason).push(lines[at] ?? '');
    at = found?.next ?? at + 1;
  }
  return {
    reason: unescapedText(reason),
    notes: read.map(({ note, remark }) => (remark ? { ...note, text: unescapedText(remark) } : note)),
  };
}

/** Whether a note of this kind changes the source, and so quotes the source instead of the rendered text. */
export function isEdit(kind: NoteKind): boolean {
  return kind === 'replace' || kind === 'remove';
}

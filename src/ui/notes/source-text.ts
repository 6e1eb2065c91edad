import { align, sourceSpanOf } from '../../core/notes/align.js';
import type { Passage } from '../../core/notes/passage.js';
import { SOURCES_ID, type Sources } from '../../core/notes/sources.js';
import { widen, type Span } from '../../core/notes/text-search.js';
import { closestTo } from '../navigation/page-context.js';
import { readText, spanOfRange } from './page-text.js';

const parsed = new WeakMap<Element, Map<string, string>>();

/** The sources lie at the end of the page, and are parsed when the first note needs them. */
function sourceOf(name: string): string | undefined {
  const element = document.getElementById(SOURCES_ID);
  if (!element) return undefined;
  if (!parsed.has(element))
    parsed.set(element, new Map(Object.entries(JSON.parse(element.textContent) as Sources)));
  return parsed.get(element)?.get(name);
}

export const fileOf = (element: Element): string | undefined =>
  closestTo(element, '[data-file]')?.dataset.file;
export const pathOf = ({ dataset }: HTMLElement): string | undefined => dataset.field ?? dataset.path;

export function linesOf({ dataset }: HTMLElement): Span {
  return [Number(dataset.line), Number(dataset.endLine ?? dataset.line)];
}

/** The offset at which a line starts. Past the last line, it is as if the text ended with a line break. */
function startOfLine(text: string, line: number): number {
  let at = 0;
  for (let count = 1; count < line; count++) at = text.indexOf('\n', at) + 1 || text.length + 1;
  return at;
}

const breaksIn = (text: string): number => text.split('\n').length - 1;

/** What a range covers of one holder, in the source of that holder, which starts at `base` in its file. */
interface Mapped {
  source: string;
  base: number;
  /** The source offset of each character that the holder shows. */
  offsets: number[];
  span: Span;
}

/** Nothing if the range covers only words that the page has added, such as the title of an alert. */
function mapToSource(holder: HTMLElement, range: Range, file?: string): Mapped | undefined {
  const shown = readText(holder);
  const [line, endLine] = linesOf(holder);
  const base = file === undefined ? 0 : startOfLine(file, line);
  // A token or a time is shown in other words, with its exact value as the tooltip.
  const value = holder.dataset.path && holder.title;
  const written = file?.slice(base, startOfLine(file, endLine + 1) - 1) ?? sourceOf(pathOf(holder) ?? '');
  const source = value || (written ?? shown.text);
  const offsets = align(shown.text, source);
  const covered = spanOfRange(shown, range) ?? [0, shown.text.length];
  const isWhole = value || !(shown.text.slice(0, covered[0]) + shown.text.slice(covered[1])).trim();
  const span: Span | undefined = isWhole ? [0, source.length] : sourceSpanOf(offsets, source, covered);
  return span && { source, base, offsets, span };
}

export interface InSource extends Pick<Passage, 'line' | 'endLine' | 'source' | 'sourceSelected'> {
  /** How many characters of the first holder lie before the passage's lines, and of the last one after them. */
  outside?: [number, number];
}

function widenedSource(text: string, span: Span): InSource {
  const { text: source, selected } = widen(text, span);
  return { source, sourceSelected: selected };
}

function inFile(file: string, first: HTMLElement, last: HTMLElement, range: Range): InSource | undefined {
  const start = mapToSource(first, range, file);
  const end = last === first ? start : mapToSource(last, range, file);
  if (!start || !end) return undefined;
  const [from, to] = [start.base + start.span[0], end.base + end.span[1]];
  const line = linesOf(first)[0] + breaksIn(start.source.slice(0, start.span[0]));
  const endLine = line + breaksIn(file.slice(from, to));
  const [top, bottom] = [startOfLine(file, line), startOfLine(file, endLine + 1) - 1];
  const lastShown = end.offsets.findLastIndex((offset) => offset !== -1 && end.base + offset < bottom);
  return {
    line,
    endLine: endLine > line ? endLine : undefined,
    ...widenedSource(file.slice(top, bottom), [from - top, to - top]),
    outside: [
      Math.max(
        0,
        start.offsets.findIndex((offset) => offset !== -1 && start.base + offset >= top),
      ),
      end.offsets.length - 1 - lastShown,
    ],
  };
}

/** What a range covers of these holders, as it stands in the source. The fields of a record go one to a line. */
export function inSource(holders: readonly HTMLElement[], range: Range): InSource {
  const [first, last] = [holders[0], holders.at(-1)];
  if (!first || !last) return {};
  const name = fileOf(first);
  if (name !== undefined) {
    const file = sourceOf(name);
    const [line, endLine] = [linesOf(first)[0], linesOf(last)[1]];
    // The end of a large page may not have arrived yet.
    const exact = file === undefined ? undefined : inFile(file, first, last, range);
    return exact ?? { line, endLine: endLine > line ? endLine : undefined };
  }
  if (!document.getElementById(SOURCES_ID)) return {};
  const fields = holders.flatMap((holder) => mapToSource(holder, range) ?? []);
  const [start, end] = [fields[0], fields.at(-1)];
  if (!start || !end) return {};
  const text = fields.map(({ source }) => source).join('\n');

  return widenedSource(text, [start.span[0], text.length - end.source.length + end.span[1]]);
}

import { refuse, type Origin, type Result } from '../../../core/json/issue.js';
import { lineAt } from '../../../core/json/read-text.js';
import { splitSections, type Section } from '../narrative/sections.js';
import type { Entry } from './entry.js';
import { foreignLinesOf, PART_START, writePart } from './parts.js';

const START = '<!-- final-report:memory:start -->';
const END = '<!-- final-report:memory:end -->';
const REGION_MARKER = /^<!-- final-report:memory:(start|end) -->(?=[ \t]*\r?$)/gm;

const TITLE = 'Task-Group Memory';
const HEADING = `## ${TITLE}`;
const NOTICE = '`final-report finalize` writes this part. Keep your own notes outside its markers.';

export interface Update {
  text: string;
  /** Lines were moved or replaced that someone may have typed, so the file as it was is worth a copy. */
  displaces: boolean;
}

const isOrder = (part: string): boolean => part.startsWith('<!-- final-report:start-order');

/** The region's parts: the start order, then one entry for each phase of each task, oldest first. */
function updated(parts: string[], entry: Entry, startOrder: readonly string[] = []): string[] {
  const entries = parts.filter((part) => !isOrder(part));
  const order = startOrder.length
    ? [
        writePart('start-order', [
          '### Start order',
          '',
          ...startOrder.map((key, index) => `${index + 1}. ${key}`),
        ]),
      ]
    : parts.filter(isOrder);

  const marker = `<!-- final-report:run ${entry.key} `;
  const text = writePart(`run ${entry.key} ${entry.seq}`, entry.lines);
  const index = entries.findIndex((part) => part.startsWith(marker));
  if (index < 0) return [...order, ...entries, text];
  // Finalizing an old run again must not bring back what a later one has replaced.
  const isLatest = Number.parseInt(entries[index]?.slice(marker.length) ?? '') <= Number(entry.seq);
  return [...order, ...(isLatest ? entries.with(index, text) : entries)];
}

const sectionsOf = (text: string): Section[] => [...splitSections(text, () => undefined)];
const isMemory = (section?: Section): boolean =>
  section?.field.replace(/[\s#]+$/, '').toLowerCase() === TITLE.toLowerCase();

/** The text before and after a first region. It goes at the end of the file's own section of that name, if any. */
function placeIn(text: string, lineEnd: string): [string, string] {
  const at = sectionsOf(text).find(isMemory)?.end ?? text.length;
  const [before, after] = [text.slice(0, at), text.slice(at)];
  const gap = before === '' || /\n\r?\n$/.test(before) ? '' : lineEnd.repeat(before.endsWith('\n') ? 1 : 2);
  return [before + gap, lineEnd.repeat(after ? 2 : 1) + after];
}

/**
 * The group's file with this run's entry in its marked region. Text outside the region is not touched, and lines
 * that were typed into a part that is rewritten move to just below it.
 */
export function withEntry(
  text: string,
  entry: Entry,
  startOrder: readonly string[] | undefined,
  origin: Origin,
): Result<Update> {
  const markers = [...text.matchAll(REGION_MARKER)];
  const [start, end] = markers;
  if (start && markers.map((marker) => marker[1]).join() !== 'start,end') {
    const lines = markers.slice(0, 5).map((marker) => `${marker[1]} on line ${lineAt(text, marker.index)}`);
    return refuse(origin, '', `needs one ${START} and then one ${END}, but has ${lines.join(', ')}`);
  }
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const [before, after] =
    start && end ? [text.slice(0, start.index), text.slice(end.index + END.length)] : placeIn(text, lineEnd);

  const inside = start && end ? text.slice(start.index + START.length, end.index) : '';
  const [opening = '', ...old] = inside
    .replaceAll('\r\n', '\n')
    .split(PART_START)
    .map((part) => part.trimEnd());
  const parts = updated(old, entry, startOrder);
  const written = new Set([HEADING, NOTICE, ...parts.flatMap((part) => part.split('\n'))]);
  const foreign = [opening, ...old.filter((part) => !parts.includes(part))].map((part) =>
    foreignLinesOf(part, written),
  );

  const heading = isMemory(sectionsOf(before).at(-1)) ? [] : [HEADING];
  const moved = foreign.map(({ typed }) => typed).filter(Boolean);
  // A blank line keeps the moved lines apart from what follows the region.
  const gap = moved.length > 0 && !/^\s*?\n\s*?\n|^\s*$/.test(after) ? '\n' : '';
  const region = ([START, ...heading, NOTICE, ...parts, END, ...moved].join('\n\n') + gap).replaceAll(
    '\n',
    lineEnd,
  );
  const displaces = moved.length > 0 || foreign.some(({ isUnsure }) => isUnsure);
  return { ok: true, value: { text: before + region + after, displaces } };
}

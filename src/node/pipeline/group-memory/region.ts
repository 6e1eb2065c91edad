import { refuse, type Origin, type Result } from '../../../core/json/issue.js';
import { lineAt } from '../../../core/json/read-text.js';
import type { Entry } from './entry.js';

const START = '<!-- final-report:memory:start -->';
const END = '<!-- final-report:memory:end -->';
const REGION_MARKER = /^<!-- final-report:memory:(start|end) -->(?=[ \t]*\r?$)/gm;

const ORDER = '<!-- final-report:start-order -->';
const PART_START = /^(?=<!-- final-report:(?:start-order|run \w+ \d+) -->)/m;

const HEADING =
  '## Task-Group Memory\n\n`final-report finalize` writes this part. Keep your own notes outside its markers.';

/** The region's parts: the start order, then one entry for each phase of each task, oldest first. */
function updated(inside: string, entry: Entry, startOrder: readonly string[] | undefined): string[] {
  const parts = inside
    .replaceAll('\r\n', '\n')
    .split(PART_START)
    .slice(1)
    .map((part) => part.trim());
  const entries = parts.filter((part) => !part.startsWith(ORDER));
  const order = startOrder?.length
    ? [`${ORDER}\n### Start order\n\n${startOrder.map((key, index) => `${index + 1}. ${key}`).join('\n')}`]
    : parts.filter((part) => part.startsWith(ORDER));

  const marker = `<!-- final-report:run ${entry.key} `;
  const text = [`${marker}${entry.seq} -->`, ...entry.lines].join('\n');
  const index = entries.findIndex((part) => part.startsWith(marker));
  if (index < 0) return [...order, ...entries, text];
  // Finalizing an old run again must not bring back what a later one has replaced.
  const isLatest = Number.parseInt(entries[index]?.slice(marker.length) ?? '') <= Number(entry.seq);
  return [...order, ...(isLatest ? entries.with(index, text) : entries)];
}

/** The group's file with this run's entry in its marked region. Text outside the region is not touched. */
export function withEntry(
  text: string,
  entry: Entry,
  startOrder: readonly string[] | undefined,
  origin: Origin,
): Result<string> {
  const markers = [...text.matchAll(REGION_MARKER)];
  const [start, end] = markers;
  if (start && markers.map((marker) => marker[1]).join() !== 'start,end') {
    const lines = markers.slice(0, 5).map((marker) => `${marker[1]} on line ${lineAt(text, marker.index)}`);
    return refuse(origin, '', `needs one ${START} and then one ${END}, but has ${lines.join(', ')}`);
  }
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const inside = start && end ? text.slice(start.index, end.index) : '';
  const region = [START, HEADING, ...updated(inside, entry, startOrder), END]
    .join('\n\n')
    .replaceAll('\n', lineEnd);
  if (start && end)
    return { ok: true, value: text.slice(0, start.index) + region + text.slice(end.index + END.length) };
  const gap = text === '' ? '' : lineEnd.repeat(text.endsWith('\n') ? 1 : 2);
  return { ok: true, value: text + gap + region + lineEnd };
}

// A draft belongs to a run in a place. A page without a server has to work out its place from what it can see.
import { baseNameOf } from '../../core/report/file-names.js';
import type { Report, RunIdentity } from '../../core/report/report.js';
import { draftPrefix, NAMESPACE } from './draft-keys.js';
import { readItem, readItems, writeItem } from './items.js';

/**
 * The place of the report file `name` in `folder`. Two files there may name the same run: the first that was
 * opened has the folder as its place, and any other has its own path.
 */
function placeOfFile(run: RunIdentity, folder: string, name: string): string {
  // A browser names a second download of the same file "name (1)".
  const file = name.replace(/(?: |%20)?\(\d+\)(?=\.)/, '');
  const key = `${NAMESPACE}:file:${draftPrefix(run, folder)}`;
  const first = readItem(key);
  if (first === undefined) writeItem(key, file);
  return (first ?? file) === file ? folder : `${folder}/${file}`;
}

/** The place of a rendered file. */
export function placeOfPage(run: RunIdentity): string {
  const { pathname } = location;
  return placeOfFile(run, pathname.slice(0, pathname.lastIndexOf('/')), baseNameOf(pathname));
}

/** What is remembered of a plan, to recognise a later version of it. */
interface PlanSample {
  title: string;
  lines: string[];
  /** How many lines the sample stands for. */
  count: number;
}

const SAMPLE_SIZE = 24;

/** The ends of the longer lines, since templates give many plans the same short lines and the same starts. */
function lineEndsOf(text: string): string[] {
  const lines = text.split('\n').filter((line) => line.trim());
  const long = lines.filter((line) => line.length >= 40);
  return (long.length ? long : lines).map((line) => line.trim().slice(-40));
}

function sampleOf(title: string, ends: string[]): PlanSample {
  const step = Math.ceil(ends.length / SAMPLE_SIZE);
  return { title, lines: ends.filter((_, index) => index % step === 0), count: ends.length };
}

/** Most plans are called plan.md, so one with no known folder is recognised by its title and its text. */
function placeOfPlan({ taskKey, sha256, markdown }: Report): string {
  const title = markdown?.title ?? '';
  const ends = lineEndsOf(markdown?.files.map(({ text }) => text).join('\n') ?? '');
  const present = new Set(ends);
  const prefix = `${NAMESPACE}:plan:${JSON.stringify(taskKey)}:`;

  const likenesses = readItems<PlanSample>(prefix).map(([key, sample]) => {
    const kept = sample.lines.filter((line) => present.has(line)).length / sample.lines.length;
    // Of the longer plan, since a short one can be little more than its template.
    const share = kept * Math.min(1, sample.count / ends.length);
    return { place: key.slice(prefix.length), share, isSame: share >= (sample.title === title ? 0.5 : 0.9) };
  });
  const [best] = likenesses.filter(({ isSame }) => isSame).sort((one, other) => other.share - one.share);
  const place = best?.place ?? sha256;
  writeItem(prefix + place, JSON.stringify(sampleOf(title, ends)));
  return place;
}

/** The place of a report in the app: fetched from `folder`, or without one picked, dropped or pasted. */
export function placeInApp(report: Report, folder?: string): string {
  if (report.markdown && folder === undefined) return placeOfPlan(report);
  return placeOfFile(report, folder ?? '', baseNameOf(report.path));
}

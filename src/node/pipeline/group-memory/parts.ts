// Each part of the region opens with a marker that holds a short hash of each of its lines. A line with another hash
// was typed by someone.
import { sha256Of } from '../../files/sha256.js';

const MARKER = /^<!-- final-report:(?:start-order|run \w+ \d+)(?: lines:([\w.]+))? -->/;

export const PART_START = /^(?=<!-- final-report:(?:start-order|run \w+ \d+)(?: lines:[\w.]+)? -->)/m;

/** The forms of the lines that finalize writes, for a part from version 0.1, whose marker has no hashes. */
const OWN_FORM =
  /^(?:### |\d+\. | {2}- |- (?:Headline|Decisions|Watch-outs|Open follow-ups|Record|Next phase):)/;

const hashOf = (line: string): string => sha256Of(line.trimEnd()).slice(0, 6);

export function writePart(name: string, lines: string[]): string {
  const body = lines.join('\n').trimEnd();
  const hashes = new Set(body.split('\n').filter(Boolean).map(hashOf));
  return `<!-- final-report:${name} lines:${[...hashes].join('.')} -->\n${body}`;
}

export interface ForeignLines {
  /** The lines that finalize did not write, with the blank lines between them. */
  typed: string;
  /** Some others look like its own, but nothing proves it. */
  isUnsure: boolean;
}

/** What would be lost if a part were dropped. `written` holds the lines that the new region has. */
export function foreignLinesOf(part: string, written: ReadonlySet<string>): ForeignLines {
  const [marker = '', hashes] = MARKER.exec(part) ?? [];
  const own = new Set(hashes?.split('.'));
  const lines = part
    .slice(marker.length)
    .split('\n')
    .filter((line) => line === '' || !(hashes ? own.has(hashOf(line)) : written.has(line)));
  const mayBeOwn = (line: string): boolean => marker !== '' && !hashes && OWN_FORM.test(line);
  const typed = lines.filter((line) => !mayBeOwn(line)).join('\n');
  return { typed: typed.replace(/^\s*\n/, '').trimEnd(), isUnsure: lines.some(mayBeOwn) };
}

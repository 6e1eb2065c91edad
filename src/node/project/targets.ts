import type { CitedFile } from '../../core/report/cited-file.js';
import type { Report } from '../../core/report/report.js';
import { rowsOf } from '../../core/report/rows.js';

export interface Target {
  path: string;
  /** Inclusive ranges. */
  lines: [number, number][];
}

const LINES = /(?::|#L)(\d+(?:(?:[-–:,]L?|C)\d+)*)$/;

function decoded(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}

/** Reads `a.ts:42`, `a.ts:42:7`, `a.ts:42-60,71` and `a.ts#L42-L60`. A link loses its query and fragment. */
export function parseTarget({ target, isLink }: CitedFile): Target {
  const match = LINES.exec(target);
  const path = target.slice(0, match?.index);
  const ranges = match?.[1]?.replace(/[:C]\d+|L/g, '').split(',') ?? [];
  return {
    path: isLink ? decoded(path.replace(/[?#].*/s, '')) : path,
    lines: ranges.map((range) => {
      const [from = 0, to = from] = range.split(/[-–]/).map(Number);
      return [from, Math.max(from, to)];
    }),
  };
}

/** Only ASCII, since a Korean particle follows a path without a space. */
const PATH_CHARACTER = String.raw`[\w./@~+-]`;
const PLAIN_PATH = new RegExp(`^${PATH_CHARACTER}+$`);

/** Tells whether the report's text has a path whole: `config/.env.example` does not name `.env`. */
export function namedPathsOf({ markdown, record }: Report): (path: string) => boolean {
  const written = (markdown?.files ?? rowsOf(record).texts).map(({ text }) => text).join('\n');
  const text = written.replace(/(?:%[\da-f]{2})+/gi, decoded);
  const words = new Set(text.match(new RegExp(`${PATH_CHARACTER}+`, 'g')));
  return (path) => {
    if (PLAIN_PATH.test(path)) return words.has(path) || words.has(`${path}.`);
    const escaped = path.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    const whole = new RegExp(`(?<!${PATH_CHARACTER})${escaped}(?!${PATH_CHARACTER})`);
    return path !== '' && (whole.test(text) || whole.test(written));
  };
}

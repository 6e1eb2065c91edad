import { sha256Hex } from '../json/digest.js';
import type { Report } from '../report/report.js';

/** Beside a Markdown plan, this folder holds all that is ours. */
export const OWN_FOLDER = '.final-report';
const LONGEST_NAME = 60;

/** A name that every file system takes. One that had to be changed gets a hash, so that it stays unique. */
export function safeName(name: string): string {
  const safe = name
    .replace(/[^\p{L}\p{N} _.+-]|^\./gu, '_')
    .slice(0, LONGEST_NAME)
    .toWellFormed();
  return safe === name ? name : `${safe}-${sha256Hex(new TextEncoder().encode(name)).slice(0, 12)}`;
}

/** A plan's folder of rounds, as seen from the plan. A record has none. */
export function roundsPlaceOf({ markdown }: Pick<Report, 'markdown'>): string | undefined {
  const names = markdown?.files.map(({ name }) => name);
  return names && `${OWN_FOLDER}/${safeName(names.sort().join('+'))}`;
}

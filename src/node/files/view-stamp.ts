// The last line of a reading copy says what a report's views were made from.
import { existsSync, readFileSync } from 'node:fs';
import { readingCopyPathOf } from '../../core/report/file-names.js';
import type { Report } from '../../core/report/report.js';
import type { Translation } from '../../core/report/translation.js';
import { isFolder } from './read.js';
import { sha256Of } from './sha256.js';

const STAMP_BYTES = 200;

export function stampOf(report: Report, translation: Translation | undefined, stale: boolean): string {
  const overlay = translation
    ? ` translation: ${sha256Of(JSON.stringify([...translation.texts])).slice(0, 16)}`
    : '';
  return `<!-- source-data-sha256: ${report.sha256}${overlay}${stale ? ' stale' : ''} -->`;
}

/** The end of the reading copy that lies beside a report, or nothing. */
export function readStamp(report: Report): string {
  const path = readingCopyPathOf(report.path);
  return existsSync(path) && !isFolder(path) ? readFileSync(path).subarray(-STAMP_BYTES).toString() : '';
}

/** Whether finalize found this very record to be older than its inputs. Every page made from it must say so. */
export function isMarkedStale(report: Report): boolean {
  return new RegExp(`<!-- source-data-sha256: ${report.sha256}[^>]* stale -->`).test(readStamp(report));
}

import { existsSync } from 'node:fs';
import { readHead } from '../../files/read.js';
import { readStamp, stampOf } from '../../files/view-stamp.js';
import { pagePathOf, readingCopyPathOf } from '../../../core/report/file-names.js';
import { fault, type Issue } from '../../../core/json/issue.js';
import type { Report } from '../../../core/report/load.js';
import { recordOrigin } from '../../../core/report/owners.js';
import type { Translation } from '../../../core/report/translation.js';

const STALE_NOTICE =
  "> **This copy is stale.** The run's inputs no longer give this report. Fix them and finalize again before you answer.";

export function stampedCopy(
  markdown: string,
  report: Report,
  translation: Translation | undefined,
  stale: boolean,
): string {
  // The generator mark must stay the first line.
  const body = stale ? markdown.replace('\n', `\n\n${STALE_NOTICE}\n`) : markdown;
  return `${body}\n${stampOf(report, translation, stale)}\n`;
}

/** Both views must be there, and made from this record and this translation. */
export function checkViews(report: Report, translation: Translation | undefined): Issue[] {
  const page = pagePathOf(report.path);
  const copy = readingCopyPathOf(report.path);
  const isCurrent = {
    [page]: (): boolean => {
      const head = readHead(page, recordOrigin(page));
      return head.ok && head.value.includes(`<meta name="source-data-sha256" content="${report.sha256}"`);
    },
    [copy]: (): boolean => readStamp(report).includes(stampOf(report, translation, false)),
  };
  return Object.entries(isCurrent).flatMap(([path, check]) => {
    const state = existsSync(path) ? !check() && 'does not show the current record' : 'is missing';
    return state ? [fault(recordOrigin(path), '', `${state}; the step render-views writes it`)] : [];
  });
}

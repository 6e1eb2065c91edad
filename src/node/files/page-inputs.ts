import { existsSync } from 'node:fs';
import { formatIssue, type Issue } from '../../core/json/issue.js';
import type { ResponseSource } from '../../core/judge/bound-answers.js';
import { baseNameOf } from '../../core/report/file-names.js';
import { languagesOf } from '../../core/report/record.js';
import type { Report } from '../../core/report/report.js';
import { isSameLanguage, type Translation } from '../../core/report/translation.js';
import { findResponse } from './find-response.js';
import { readTranslationBeside } from './translation-file.js';

export interface FoundTranslation {
  translation?: Translation;
  /** Why a translation that exists cannot be used. */
  translationError?: string;
  warnings: Issue[];
}

/** The translation that a report asks for. Where it is missing or broken, the page shows the source, with a notice. */
export function findTranslation(report: Report): FoundTranslation {
  const { reading, source } = languagesOf(report.record);
  if (isSameLanguage(reading, source)) return { warnings: [] };
  const found = readTranslationBeside(report, reading);
  if (found.ok) return { translation: found.value, warnings: [] };
  const [first] = found.issues;
  // A page may be passed on, so it names the file without the folders above it.
  const translationError =
    first && existsSync(first.artifactPath)
      ? formatIssue({ ...first, artifactPath: baseNameOf(first.artifactPath) })
      : undefined;
  return { translationError, warnings: found.issues.map((issue) => ({ ...issue, severity: 'warning' })) };
}

/** An earlier run with the person's newest response to it, if there is one that can be read. */
export function withResponse(report: Report): { report: Report } & Partial<ResponseSource> {
  const { sidecar, answeredVersion, shownQuestions } = findResponse(report);
  return { report, sidecar, answeredVersion, shownQuestions };
}

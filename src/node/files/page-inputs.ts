import { existsSync } from 'node:fs';
import { baseNameOf } from '../../core/report/file-names.js';
import { formatIssue, refuse, type Issue, type Result } from '../../core/json/issue.js';
import type { Report } from '../../core/report/load.js';
import { languagesOf } from '../../core/report/record.js';
import { isSameLanguage, type Translation } from '../../core/report/translation.js';
import { fitOf } from '../../core/response/frontmatter.js';
import { userOrigin } from '../../core/response/read-sidecar.js';
import type { Answer, Sidecar } from '../../core/sidecar/sidecar.js';
import { readSidecar, sidecarPathFor } from './sidecar-file.js';
import type { ResponseSource } from '../../core/judge/bound-answers.js';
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

/** The sidecar of this run, on whichever version of its report. Nothing if there is no such file. */
export function findSidecar(report: Report): Result<Sidecar> | undefined {
  const path = sidecarPathFor(report);
  if (!existsSync(path)) return undefined;
  const sidecar = readSidecar(path);
  const fit = sidecar.ok ? fitOf(sidecar.value.frontmatter, report) : undefined;
  return fit?.kind === 'other-run' ? refuse(userOrigin(path), fit.key, fit.reason) : sidecar;
}

/** An earlier run, with what its sidecar answered, if it has one. */
export function withAnswers(report: Report): { report: Report; answers?: Answer[] } {
  const found = withResponse(report);
  return { ...found, answers: found.sidecar?.answers };
}

/** An earlier run with the person's newest response to it, if there is one that can be read. */
export function withResponse(report: Report): { report: Report } & Partial<ResponseSource> {
  const { sidecar, answeredVersion, shownQuestions } = findResponse(report);
  return { report, sidecar, answeredVersion, shownQuestions };
}

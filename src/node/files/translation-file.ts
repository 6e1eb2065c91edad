import { translationPathOf } from '../../core/report/file-names.js';
import { quoteValue, refuse, type Result } from '../../core/json/issue.js';
import type { Report } from '../../core/report/load.js';
import {
  isSameLanguage,
  overlayTranslation,
  readTranslation,
  translationOrigin,
  type Translation,
} from '../../core/report/translation.js';
import { readBytes } from './read.js';

/** The translation into `lang` that lies beside a report, laid over it. */
export function readTranslationBeside(report: Report, lang: string): Result<Translation> {
  const path = translationPathOf(report.path, lang);
  const origin = translationOrigin(path);
  const bytes = readBytes(path, origin);
  const file = bytes.ok ? readTranslation(bytes.value, path) : bytes;
  if (!file.ok) return file;
  if (!isSameLanguage(file.value.lang, lang)) {
    return refuse(
      origin,
      'lang',
      `must be ${quoteValue(lang)}, as in the file's name, but is ${quoteValue(file.value.lang)}`,
    );
  }
  return { ok: true, value: overlayTranslation(report.record, file.value) };
}

import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { refuse, type Result } from '../../../core/json/issue.js';
import { baseNameOf, translationPathOf } from '../../../core/report/file-names.js';
import type { Report } from '../../../core/report/report.js';
import { translationOrigin, type Translation } from '../../../core/report/translation.js';
import { readBytes } from '../../files/read.js';
import { sha256Of } from '../../files/sha256.js';
import { readTranslationBeside } from '../../files/translation-file.js';
import { writeAtomic } from '../../files/write.js';

/** A file in which not one string fits the report is no translation of it. */
export function usableTranslation(report: Report, lang: string): Result<Translation> {
  const read = readTranslationBeside(report, lang);
  if (!read.ok) return read;
  const { texts, missing, outdated } = read.value;
  if (texts.size || !(missing.length + outdated.length)) return read;
  return refuse(
    translationOrigin(translationPathOf(report.path, lang)),
    'strings',
    "translates none of the report's current text",
  );
}

/** The translator writes over the file that is there, which may be someone's work with one comma wrong. */
function keepCopy(path: string): Result<unknown> {
  const bytes = readBytes(path, translationOrigin(path));
  if (!bytes.ok) return bytes;
  const copy = join(
    dirname(path),
    '.history',
    `${baseNameOf(path)}.${sha256Of(bytes.value).slice(0, 12)}.old`,
  );
  return writeAtomic(copy, bytes.value, translationOrigin(copy));
}

/** Keeps a copy of any earlier translation, and gives the translator's environment variables. */
export function beginTranslation(report: Report, lang: string): Result<Record<string, string>> {
  const path = resolve(translationPathOf(report.path, lang));
  const kept = existsSync(path) ? keepCopy(path) : undefined;
  if (kept?.ok === false) return kept;
  return {
    ok: true,
    value: { FINAL_REPORT_DATA: resolve(report.path), FINAL_REPORT_LANG: lang, FINAL_REPORT_RESULT: path },
  };
}

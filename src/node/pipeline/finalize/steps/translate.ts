import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { readBytes } from '../../../files/read.js';
import { sha256Of } from '../../../files/sha256.js';
import { readTranslationBeside } from '../../../files/translation-file.js';
import { writeAtomic } from '../../../files/write.js';
import { baseNameOf, translationPathOf } from '../../../../core/report/file-names.js';
import { fault, refuse, type Result } from '../../../../core/json/issue.js';
import type { Report } from '../../../../core/report/load.js';
import { translationOrigin, type Translation } from '../../../../core/report/translation.js';
import type { Job } from '../job.js';
import { counted, done, failed, skipped, type StepOutcome } from '../step.js';
import { translatorPrompt } from '../translator-prompt.js';
import { wantedLanguage } from '../wanted-translation.js';

/** A file in which not one string fits the report is no translation of it. */
function usableTranslation(report: Report, lang: string, path: string): Result<Translation> {
  const read = readTranslationBeside(report, lang);
  if (!read.ok) return read;
  const { texts, missing, outdated } = read.value;
  if (texts.size || !(missing.length + outdated.length)) return read;
  return refuse(translationOrigin(path), 'strings', "translates none of the report's current text");
}

/** The translator writes over a faulty file, which may be someone's work with one comma wrong. */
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

export async function translate({ subject, options: { translator } }: Job): Promise<StepOutcome> {
  const report = await subject.soundReport();
  if (!report) return skipped('the record does not pass');
  const lang = wantedLanguage(report);
  if (!lang) return done('the report is already in its language');

  const path = translationPathOf(report.path, lang);
  const origin = translationOrigin(path);
  const collect = (): Result<Translation> => usableTranslation(report, lang, path);
  const existing = existsSync(path) ? collect() : undefined;
  if (existing?.ok) return done(`${baseNameOf(path)} exists`);
  if (!translator) {
    const reason = 'needs a translator: give its command with --translator or in FINAL_REPORT_TRANSLATOR';
    return failed([...(existing?.issues ?? []), fault(origin, '', reason)], 'no translator is named');
  }
  const kept = existing && keepCopy(path);
  if (kept && !kept.ok) return failed(kept.issues);

  const { runWorker } = await import('../../worker.js');
  const made = await runWorker(translator, {
    prompt: translatorPrompt(report, lang, resolve(path)),
    cwd: subject.run?.root ?? '.',
    env: {
      FINAL_REPORT_DATA: resolve(report.path),
      FINAL_REPORT_LANG: lang,
      FINAL_REPORT_RESULT: resolve(path),
    },
    origin,
    collect,
  });
  subject.replaced();
  if (!made.ok) return failed(made.issues, 'the views stay in the source language');
  return done(`translated ${counted(made.value.texts.size, 'field')} into ${lang}`);
}

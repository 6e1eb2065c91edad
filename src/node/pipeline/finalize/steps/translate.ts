import { existsSync } from 'node:fs';
import { baseNameOf, translationPathOf } from '../../../../core/report/file-names.js';
import { fault, hasError } from '../../../../core/json/issue.js';
import { translationOrigin } from '../../../../core/report/translation.js';
import { usableTranslation } from '../../translator/sidecar.js';
import type { Job } from '../job.js';
import { counted, done, failed, skipped, type StepOutcome } from '../step.js';
import { wantedLanguage } from '../wanted-translation.js';

export async function translate({ subject, options: { translator } }: Job): Promise<StepOutcome> {
  const report = await subject.soundReport();
  if (!report) return skipped('the record does not pass');
  const lang = wantedLanguage(report);
  if (!lang) return done('the report is already in its language');

  const { run } = subject;
  const uncollected = run ? await (await import('../../translator/run.js')).collectTranslator(run) : [];
  if (uncollected.length) return failed(uncollected);

  const path = translationPathOf(report.path, lang);
  const existing = existsSync(path) ? usableTranslation(report, lang) : undefined;
  if (existing?.ok) return done(`${baseNameOf(path)} exists`);
  if (!translator) {
    const reason = 'needs a translator: give its command with --translator or in FINAL_REPORT_TRANSLATOR';
    return failed(
      [...(existing?.issues ?? []), fault(translationOrigin(path), '', reason)],
      'no translator is named',
    );
  }

  const { translateAlone, translateInRun } = await import('../../translator/run.js');
  const issues = await (run ? translateInRun(run, translator) : translateAlone(report, lang, translator));
  subject.replaced();
  const made = hasError(issues) ? { ok: false as const, issues } : usableTranslation(report, lang);
  if (!made.ok) return failed(made.issues, 'the views stay in the source language');
  return done(`translated ${counted(made.value.texts.size, 'field')} into ${lang}`);
}

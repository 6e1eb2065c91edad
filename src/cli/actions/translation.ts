import { readReport } from '../../files/read-report.js';
import { readTranslationBeside } from '../../files/translation-file.js';
import { translationPathOf } from '../../report/file-names.js';
import { hasError, type Issue } from '../../report/issue.js';
import type { Report } from '../../report/load.js';
import { languagesOf } from '../../report/record.js';
import { translationIssues } from '../../report/translation-issues.js';
import { isSameLanguage, translationSkeleton } from '../../report/translation.js';
import { print, printJson, tell, tellIssues, valueOrTell } from '../output.js';

interface Options {
  lang?: string;
  json?: boolean;
}

export function extract(path: string, options: Options): void {
  const report = valueOrTell(readReport(path));
  if (!report) return;
  const { reading, source } = languagesOf(report.record);
  const lang = options.lang ?? reading;
  const target = translationPathOf(path, lang);
  printJson(translationSkeleton(report.record, lang));
  if (isSameLanguage(lang, source))
    tell(`The report is already in ${source}. Name another language with --lang.`);
  else if (readTranslationBeside(report, lang).ok)
    tell(`${target} exists. Copy into it only the entries that "translation check" names.`);
  else tell(`Fill in each "text", and save the result as ${target}`);
}

interface Verdict {
  issues: Issue[];
  /** What to say when there is no error. */
  summary?: string;
}

function verdictOn(report: Report, asked: string | undefined): Verdict {
  const { reading, source } = languagesOf(report.record);
  const lang = asked ?? reading;
  if (isSameLanguage(lang, source))
    return { issues: [], summary: `${report.path}: written in ${source}, so it needs no translation` };
  const translation = readTranslationBeside(report, lang);
  if (!translation.ok) return translation;
  const path = translationPathOf(report.path, lang);
  return {
    issues: translationIssues(report.record, translation.value, path),
    summary: `${path}: fits the report`,
  };
}

export function check(path: string, { lang, json }: Options): void {
  const report = readReport(path);
  const { issues, summary }: Verdict = report.ok ? verdictOn(report.value, lang) : report;
  if (json) printJson({ ok: !hasError(issues), issues });
  else tellIssues(issues);
  if (hasError(issues)) process.exitCode = 1;
  else if (!json && summary) print(summary);
}

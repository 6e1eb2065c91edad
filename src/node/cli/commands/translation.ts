import { InvalidArgumentError, Option, type Command } from 'commander';
import schema from '../../../../schemas/translation.schema.json';
import { hasError, type Issue, type Result } from '../../../core/json/issue.js';
import { translationPathOf } from '../../../core/report/file-names.js';
import type { Report } from '../../../core/report/load.js';
import { languagesOf } from '../../../core/report/record.js';
import { translationIssues } from '../../../core/report/translation-issues.js';
import { isSameLanguage, translationSkeleton } from '../../../core/report/translation.js';
import { readTranslationBeside } from '../../files/translation-file.js';
import { readRecord } from '../../pipeline/read-record.js';
import { addReportOrRunFlags, exampleHelp } from '../flags.js';
import { print, printJson, printMessage, printIssues, valueOrPrintIssues } from '../output.js';

interface Options {
  lang?: string;
  json?: boolean;
  runManifest?: string;
  projectRoot?: string;
}

/** The report that is named, or else the record of the run. */
async function reportOf(
  path: string | undefined,
  { runManifest = '', projectRoot }: Options,
): Promise<Result<Report>> {
  if (path !== undefined) return readRecord(path);
  const { loadRun, recordFileOf } = await import('../../pipeline/manifest.js');
  const run = loadRun(runManifest, projectRoot);
  return run.ok ? readRecord(recordFileOf(run.value).path) : run;
}

function extract(path: string, options: Options): void {
  const report = valueOrPrintIssues(readRecord(path));
  if (!report) return;
  const { reading, source } = languagesOf(report.record);
  const lang = options.lang ?? reading;
  const target = translationPathOf(path, lang);
  printJson(translationSkeleton(report.record, lang));
  if (isSameLanguage(lang, source))
    printMessage(`The report is already in ${source}. Name another language with --lang.`);
  else if (readTranslationBeside(report, lang).ok)
    printMessage(`${target} exists. Copy into it only the entries that "translation check" names.`);
  else printMessage(`Fill in each "text", and save the result as ${target}`);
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

async function check(path: string | undefined, options: Options): Promise<void> {
  const { lang, json } = options;
  const report = await reportOf(path, options);
  const { issues, summary }: Verdict = report.ok ? verdictOn(report.value, lang) : report;
  if (json) printJson({ ok: !hasError(issues), issues });
  else printIssues(issues);
  if (hasError(issues)) process.exitCode = 1;
  else if (!json && summary) print(summary);
}

function languageOption(): Option {
  const { pattern, description } = schema.properties.lang;
  return new Option(
    '--lang <tag>',
    "the language to translate into (default: the report's meta.reportLanguage)",
  ).argParser((tag) => {
    if (!new RegExp(pattern).test(tag)) throw new InvalidArgumentError(`It must be ${description}.`);
    return tag;
  });
}

export function define(command: Command): void {
  const extractExample = 'translation extract final-report-error-analysis-001.data.json --lang ko';
  const checkExample = 'translation check final-report-error-analysis-001.data.json --lang ko';
  const translation = command.addHelpText('after', exampleHelp(extractExample, checkExample));
  translation
    .command('extract')
    .description('print a translation file whose "text" fields are still to be filled in')
    .argument('<data.json>', 'the report')
    .addOption(languageOption())
    .addHelpText('after', exampleHelp(extractExample))
    .action(extract);
  addReportOrRunFlags(translation.command('check'), 'the report, in place of a run')
    .description('check that <stem>.i18n.<lang>.json still fits its report')
    .addOption(languageOption())
    .option('--json', 'print {ok, issues} as JSON')
    .addHelpText('after', exampleHelp(checkExample))
    .action(check);
}

import { InvalidArgumentError, Option, type Command } from 'commander';
import schema from '../../../schemas/translation.schema.json';
import { exampleHelp } from '../example-help.js';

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

export function define(program: Command): void {
  const extract = 'translation extract final-report-error-analysis-001.data.json --lang ko';
  const check = 'translation check final-report-error-analysis-001.data.json --lang ko';
  const translation = program
    .command('translation')
    .description("list a report's strings to translate, or check a translation")
    .addHelpText('after', exampleHelp(extract, check));
  translation
    .command('extract')
    .description('print a translation file whose "text" fields are still to be filled in')
    .argument('<data.json>', 'the report')
    .addOption(languageOption())
    .addHelpText('after', exampleHelp(extract))
    .action(async (path, options) => (await import('../actions/translation.js')).extract(path, options));
  translation
    .command('check')
    .description('check that <stem>.i18n.<lang>.json still fits its report')
    .argument('<data.json>', 'the report')
    .addOption(languageOption())
    .option('--json', 'print {ok, issues} as JSON')
    .addHelpText('after', exampleHelp(check))
    .action(async (path, options) => (await import('../actions/translation.js')).check(path, options));
}

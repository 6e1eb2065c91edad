import { findTranslation } from '../../files/page-inputs.js';
import { translationPathOf } from '../../../core/report/file-names.js';
import { warning, type Issue } from '../../../core/json/issue.js';
import type { Report } from '../../../core/report/load.js';
import { languagesOf } from '../../../core/report/record.js';
import { isSameLanguage, translationOrigin, type Translation } from '../../../core/report/translation.js';
import { counted } from './step.js';

/** The language to translate into. None if the report is already written in the one to read it in. */
export function wantedLanguage(report: Report): string | undefined {
  const { reading, source } = languagesOf(report.record);
  return isSameLanguage(reading, source) ? undefined : reading;
}

/** What there is to lay over the report. A translation never keeps the views from being written. */
export function availableTranslation(report: Report): { translation?: Translation; advisories: Issue[] } {
  const lang = wantedLanguage(report);
  if (!lang) return { advisories: [] };
  const origin = translationOrigin(translationPathOf(report.path, lang));
  const { translation, warnings } = findTranslation(report);
  if (!translation) {
    const cause = [warnings[0]?.fieldPath, warnings[0]?.reason].filter(Boolean).join(': ');
    return { advisories: [warning(origin, '', `there is no ${lang} translation to show (${cause})`)] };
  }
  const { missing, outdated } = translation;
  const advisories = Object.entries({ missing, outdated })
    .filter(([, paths]) => paths.length)
    .map(([state, paths]) =>
      warning(
        origin,
        '',
        `the translation is ${state} for ${counted(paths.length, 'field')}, such as ${paths[0]}; remove the file to have it made again`,
      ),
    );
  return { translation, advisories };
}

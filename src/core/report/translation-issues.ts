import { ID_IN_TEXT } from './ids.js';
import { fault, quoteValue, warning, type Issue } from '../json/issue.js';
import type { ReportRecord } from './record.js';
import { rowsOf } from './rows.js';
import { translatableStrings, translationOrigin, type Translation } from './translation.js';

/** The ids of rows that the source cites and the translation does not. */
function lostIds(record: ReportRecord, source: string, text: string): string[] {
  const kept = new Set(text.match(ID_IN_TEXT));
  return [...new Set(source.match(ID_IN_TEXT))].filter((id) => !kept.has(id) && rowsOf(record).resolve(id));
}

/** Where a translation no longer fits its report. Errors are fields that the page shows untranslated. */
export function translationIssues(record: ReportRecord, translation: Translation, path: string): Issue[] {
  const origin = translationOrigin(path);
  const sources = translatableStrings(record);
  const quoted = (field: string): string => quoteValue(sources.get(field));
  return [
    ...translation.missing.map((field) => fault(origin, field, `has no translation of ${quoted(field)}`)),
    ...translation.outdated.map((field) =>
      fault(origin, field, `was translated from another text; the report now says ${quoted(field)}`),
    ),
    ...translation.unused.map((field) =>
      warning(origin, field, 'is not a prose field of the report, so it is never shown'),
    ),
    ...[...translation.texts].flatMap(([field, text]) => {
      const lost = lostIds(record, sources.get(field) ?? '', text);
      return lost.length > 0
        ? [warning(origin, field, `leaves out ${lost.join(', ')}, which the source cites`)]
        : [];
    }),
  ];
}

import { childPath } from '../../json/field-path.js';
import { quoteValue } from '../../json/issue.js';
import type { ReportRecord } from '../record.js';
import { rowsOf } from '../rows.js';
import type { Finding } from './finding.js';

const BLOCK = 'implementationOptionSelection';

/** A direction is compared before it is planned, so it must not claim a plan's precision. */
const TOO_PRECISE = [
  {
    what: 'exact files',
    key: /^(?:(?:exact|changed|affected|expected)?files|file(?:Structure|Lists?|Paths))$/i,
    field: 'expectedChangeAreas',
    text: /[\w-]\/[\w.-]{0,80}\w\.[a-z]{1,5}(?![\w/.-]*[\w/])(?<!\b(?:Node|Next|Vue)\.js)|^`?[a-z_][\w-]*\.(?:[jt]sx?|py|go|rs|java|kt|rb|sql|ya?ml|json)`?$/,
  },
  { what: 'stages', key: /^stage(?:s|Map|Lists?)$/i, field: 'expected', text: /^\W*stage \d+\s*[:.)]/i },
  {
    what: 'test commands',
    key: /^(?:test|verification)?commands?$/i,
    field: 'expectedVerification',
    text: /\b(?:(?:npm|pnpm|yarn) (?:run|test)\b|npx \w|(?:go|cargo|mvn|dotnet|gradlew?) test\b|(?:pytest|vitest|jest) (?:-|run\b|\S*\/))|(?:^|`)(?:pytest|make test)(?:$|`)/,
  },
];

const forbids = (what: string): string =>
  `lists ${what}; a ranked direction stays at the level of areas and signals`;

export function* checkDirections(record: ReportRecord): Iterable<Finding> {
  const selection = record.implementationOptionSelection;
  if (!selection) return;

  const ids = selection.rankedOptions.map(({ id }) => id);
  for (const key of ['recommendedOptionId', 'preselectedOptionId'] as const) {
    const id = selection[key];
    if (id && !ids.includes(id)) {
      yield {
        fieldPath: `${BLOCK}.${key}`,
        reason: `must be one of ${ids.join(', ')}, but is ${quoteValue(id)}`,
      };
    }
  }

  for (const [index, option] of selection.rankedOptions.entries()) {
    for (const [key, value] of Object.entries(option)) {
      const rule = TOO_PRECISE.find((candidate) => candidate.key.test(key));
      const isEmpty = !value || (Array.isArray(value) && !value.length);
      if (rule && !isEmpty)
        yield { fieldPath: childPath(`${BLOCK}.rankedOptions[${index}]`, key), reason: forbids(rule.what) };
    }
  }

  for (const { text, path } of rowsOf(record).texts) {
    if (!path.startsWith(`${BLOCK}.rankedOptions[`)) continue;
    const rule = TOO_PRECISE.find(
      (candidate) => path.includes(`].${candidate.field}`) && candidate.text.test(text),
    );
    if (rule) yield { fieldPath: path, reason: `${quoteValue(text)} ${forbids(rule.what)}` };
  }
}

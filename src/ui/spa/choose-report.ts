import { stemOf } from '../../core/report/file-names.js';
import { fault, quoteValue, type Issue } from '../../core/json/issue.js';
import type { Report } from '../../core/report/load.js';
import { comesBefore } from '../../core/report/run-order.js';
import { overlayTranslation } from '../../core/report/translation.js';
import { fitOf } from '../../core/response/frontmatter.js';
import { userOrigin } from '../../core/response/read-sidecar.js';
import type { Sidecar } from '../../core/sidecar/sidecar.js';
import type { Given } from './read-files.js';
import type { Opened } from './viewer.js';

const isEarlierRound = (a: Report, b: Report): boolean => a.taskType === b.taskType && comesBefore(a, b);

/** Why `earlier` cannot be shown as the run before `report`. */
export function comparisonFault(report: Report, earlier: Report): Issue | undefined {
  const origin = userOrigin(earlier.path);
  if (earlier.taskKey !== report.taskKey) {
    const reason = `is ${quoteValue(earlier.taskKey)}, but that of ${report.path} is ${quoteValue(report.taskKey)}; only runs of one task can be compared`;
    return fault(origin, 'header.taskKey', reason);
  }
  return comesBefore(report, earlier)
    ? fault(origin, '', `is a later run than ${report.path}, not an earlier one`)
    : undefined;
}

/** What to show, and what was wrong with the files that could not be used. */
export interface Chosen {
  opened?: Opened;
  issues: Issue[];
}

function withReports(open: Opened | undefined, reports: Report[], asPrevious: boolean): Chosen {
  function compared(opened: Opened, earlier: Report): Chosen {
    const issue = comparisonFault(opened.report, earlier);
    return issue ? { issues: [issue] } : { opened: { ...opened, previous: { report: earlier } }, issues: [] };
  }

  const [first, second, third] = reports;
  if (!first) return { opened: open, issues: [] };
  if (third) {
    const reason = 'is one report too many: open one, or one with its previous run';
    return { issues: [fault(userOrigin(third.path), '', reason)] };
  }
  if (second)
    return comesBefore(second, first)
      ? compared({ report: first }, second)
      : compared({ report: second }, first);
  if (open && (asPrevious || isEarlierRound(first, open.report))) return compared(open, first);
  if (open && isEarlierRound(open.report, first)) return compared({ report: first }, open.report);
  return { opened: { report: first }, issues: [] };
}

function withTranslation(opened: Opened, translations: Given['translations']): Chosen {
  const { report, previous } = opened;
  const isOf = (owner: Report | undefined, name: string): boolean =>
    owner !== undefined && name.startsWith(`${stemOf(owner.path)}.`);
  const file =
    translations.find(({ name }) => isOf(report, name)) ??
    translations.find(({ name }) => !isOf(previous?.report, name));
  if (!file) return { opened, issues: [] };

  const translation = overlayTranslation(report.record, file.value);
  if (translation.texts.size) return { opened: { ...opened, translation }, issues: [] };
  return {
    opened,
    issues: [fault(userOrigin(file.name), '', `translates none of the text of ${report.path}`)],
  };
}

function withEarlierAnswers(opened: Opened, sidecars: Given['sidecars']): Opened {
  const { report, previous } = opened;
  const answers = (run: Report, { frontmatter }: Sidecar): boolean =>
    fitOf(frontmatter, run).kind !== 'other-run';
  const earlier =
    previous && sidecars.find(({ value }) => answers(previous.report, value) && !answers(report, value));
  return earlier ? { ...opened, previous: { ...previous, answers: earlier.value.answers } } : opened;
}

/** What the page shows once these files are added to what is open. It is `open` itself if that does not change. */
export function chooseReport(open: Opened | undefined, given: Given, asPrevious: boolean): Chosen {
  const { opened, issues } = withReports(open, given.reports, asPrevious);
  if (opened) return withTranslation(withEarlierAnswers(opened, given.sidecars), given.translations);
  if (issues.length || given.issues.length) return { issues };
  const reason = 'belongs to a report; open its .data.json first, or both together';
  return {
    issues: [...given.translations, ...given.sidecars].map(({ name }) => fault(userOrigin(name), '', reason)),
  };
}

import { fault, type Issue } from '../../core/json/issue.js';
import { stemOf } from '../../core/report/file-names.js';
import type { Report } from '../../core/report/load.js';
import { comparisonFault } from '../../core/report/previous.js';
import { comesBefore } from '../../core/report/run-order.js';
import { overlayTranslation } from '../../core/report/translation.js';
import { fitOf } from '../../core/response/frontmatter.js';
import { userOrigin } from '../../core/response/read-sidecar.js';
import type { Sidecar } from '../../core/sidecar/sidecar.js';
import type { Opened } from './opened.js';
import type { Given, Read } from './read-files.js';

/** What to show, and what was wrong with the files that could not be used. */
export interface Chosen {
  opened?: Opened;
  issues: Issue[];
}

interface Occasion {
  /** The person asked to compare with this file. */
  asPrevious: boolean;
  /** The latest export of the report that is open. */
  exported?: Read<Sidecar>;
}

const isEarlierRun = (a: Report, b: Report): boolean =>
  !a.markdown && a.taskType === b.taskType && comesBefore(a, b);

/** Two plans of one file name are often unrelated, so the title must agree too. */
function isRewrittenPlan({ taskKey, markdown, sha256 }: Report, earlier: Report): boolean {
  return (
    !!markdown &&
    taskKey === earlier.taskKey &&
    markdown.title === earlier.markdown?.title &&
    sha256 !== earlier.sha256
  );
}

function compared(opened: Opened, previous: Read<Report>, response?: Read<Sidecar>): Chosen {
  const issue = comparisonFault(opened.report.value, previous.value);
  return issue ? { issues: [issue] } : { opened: { ...opened, previous, response }, issues: [] };
}

function withReports(
  open: Opened | undefined,
  reports: Read<Report>[],
  { asPrevious, exported }: Occasion,
): Chosen {
  const [first, second, third] = reports;
  if (!first) return { opened: open, issues: [] };
  if (third) {
    const reason = 'is one report too many: open one, or one with its previous run';
    return { issues: [fault(userOrigin(third.name), '', reason)] };
  }
  if (second)
    return comesBefore(second.value, first.value)
      ? compared({ report: first }, second)
      : compared({ report: second }, first);
  if (!open) return { opened: { report: first }, issues: [] };

  if (asPrevious || isEarlierRun(first.value, open.report.value)) return compared(open, first);
  if (isEarlierRun(open.report.value, first.value)) return compared({ report: first }, open.report, exported);
  if (!isRewrittenPlan(first.value, open.report.value)) return { opened: { report: first }, issues: [] };
  // A change after an export begins a new round. Before one, it is a new version of the same round.
  return exported
    ? compared({ report: first }, open.report, exported)
    : { opened: { ...open, report: first }, issues: [] };
}

function withTranslation(opened: Opened, translations: Given['translations']): Chosen {
  const { report, previous } = opened;
  const isOf = (owner: Read<Report> | undefined, name: string): boolean =>
    owner !== undefined && name.startsWith(`${stemOf(owner.name)}.`);
  const translation =
    translations.find(({ name }) => isOf(report, name)) ??
    translations.find(({ name }) => !isOf(previous, name));
  if (!translation) return { opened, issues: [] };
  if (!report.value.markdown && overlayTranslation(report.value.record, translation.value).texts.size)
    return { opened: { ...opened, translation, translationError: undefined }, issues: [] };
  return {
    opened,
    issues: [fault(userOrigin(translation.name), '', `translates none of the text of ${report.name}`)],
  };
}

/** A Markdown plan's rounds differ only in their text, so there the hash tells which one a sidecar answers. */
function answers({ frontmatter }: Sidecar, report: Report): boolean {
  if (report.markdown) return frontmatter['source-data-sha256'] === report.sha256;
  return fitOf(frontmatter, report).kind !== 'other-run';
}

function withSidecars(opened: Opened, sidecars: Given['sidecars']): Opened {
  const { report, previous } = opened;
  const own = sidecars.find(({ value }) => answers(value, report.value));
  const response =
    previous && sidecars.find(({ value }) => answers(value, previous.value) && !answers(value, report.value));
  const round = report.value.markdown && own?.value.frontmatter.seq;
  const numbered = round && round !== opened.round ? { ...opened, round } : opened;
  return response ? { ...numbered, response } : numbered;
}

/** What the page shows once these files are added to what is open. It is `open` itself if that does not change. */
export function chooseReport(open: Opened | undefined, given: Given, occasion: Occasion): Chosen {
  const { opened, issues } = withReports(open, given.reports, occasion);
  if (opened) return withTranslation(withSidecars(opened, given.sidecars), given.translations);
  if (issues.length || given.issues.length) return { issues };
  const belongs = (name: string, report: string): Issue =>
    fault(userOrigin(name), '', `belongs to a report; open ${report} first, or both together`);
  return {
    issues: [
      ...given.translations.map(({ name }) => belongs(name, 'its .data.json')),
      ...given.sidecars.map(({ name, value }) =>
        belongs(name, value.frontmatter['source-data'] ?? 'its .data.json'),
      ),
    ],
  };
}

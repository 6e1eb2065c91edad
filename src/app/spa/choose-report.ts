import { stemOf } from '../../report/file-names.js';
import { quoteValue, refuse, type Result } from '../../report/issue.js';
import type { Report } from '../../report/load.js';
import { comesBefore } from '../../report/run-order.js';
import { overlayTranslation } from '../../report/translation.js';
import { fitOf } from '../../response/frontmatter.js';
import { userOrigin } from '../../response/read-sidecar.js';
import type { Given } from './read-files.js';
import type { Opened } from './viewer.js';

const isEarlierRound = (a: Report, b: Report): boolean => a.taskType === b.taskType && comesBefore(a, b);

function withReports(
  open: Opened | undefined,
  reports: Report[],
  asPrevious: boolean,
): Result<Opened | undefined> {
  const [first, second, third] = reports;
  if (!first) return { ok: true, value: open };
  if (third)
    return refuse(
      userOrigin(third.path),
      '',
      'is one report too many: open one, or one with its previous run',
    );

  const other = second ?? (asPrevious ? open?.report : undefined);
  if (other && other.taskKey !== first.taskKey) {
    const reason = `is ${quoteValue(first.taskKey)}, but that of ${other.path} is ${quoteValue(other.taskKey)}; only runs of one task can be compared`;
    return refuse(userOrigin(first.path), 'header.taskKey', reason);
  }
  if (second) {
    const [earlier, later] = comesBefore(second, first) ? [second, first] : [first, second];
    return { ok: true, value: { report: later, previous: { report: earlier } } };
  }
  if (open && (asPrevious || isEarlierRound(first, open.report)))
    return { ok: true, value: { ...open, previous: { report: first } } };
  return {
    ok: true,
    value: {
      report: first,
      previous: open && isEarlierRound(open.report, first) ? { report: open.report } : undefined,
    },
  };
}

/** What the page shows once these files are added to what is open. It is `open` itself if that does not change. */
export function chooseReport(open: Opened | undefined, given: Given, asPrevious: boolean): Result<Opened> {
  const chosen = withReports(open, given.reports, asPrevious);
  if (!chosen.ok) return chosen;
  let opened = chosen.value;
  if (!opened) {
    const name = [...given.translations, ...given.sidecars][0]?.name ?? '';
    return refuse(userOrigin(name), '', 'belongs to a report; open its .data.json first, or both together');
  }

  const { report, previous } = opened;
  const isOf = (owner: Report | undefined, name: string): boolean =>
    owner !== undefined && name.startsWith(`${stemOf(owner.path)}.`);
  const translation = given.translations.find(
    ({ name }) => isOf(report, name) || !isOf(previous?.report, name),
  );
  if (translation) opened = { ...opened, translation: overlayTranslation(report.record, translation.value) };

  const earlierAnswers =
    previous &&
    given.sidecars.find(({ value }) => fitOf(value.frontmatter, previous.report).kind !== 'other-run');
  if (earlierAnswers)
    opened = { ...opened, previous: { ...previous, answers: earlierAnswers.value.answers } };
  return { ok: true, value: opened };
}

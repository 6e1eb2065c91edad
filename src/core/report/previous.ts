import { fault, quoteValue, type Issue } from '../json/issue.js';
import { recordOrigin } from './owners.js';
import type { Report } from './report.js';
import { comesBefore } from './run-order.js';

/** Why `earlier` cannot be shown as the run before `report`. Any Markdown plan can be compared with another. */
export function comparisonFault(report: Report, earlier: Report): Issue | undefined {
  const origin = recordOrigin(earlier.path);
  if (report.markdown && earlier.markdown) return undefined;
  if (report.markdown || earlier.markdown)
    return fault(origin, '', `cannot be compared with ${report.path}: one is Markdown and the other is not`);
  if (earlier.taskKey !== report.taskKey) {
    const reason = `is ${quoteValue(earlier.taskKey)}, but that of ${report.path} is ${quoteValue(report.taskKey)}; they are not of the same task, and only runs of one task can be compared`;
    return fault(origin, 'header.taskKey', reason);
  }
  return comesBefore(report, earlier)
    ? fault(origin, '', `is a later run than ${report.path}, not an earlier one`)
    : undefined;
}

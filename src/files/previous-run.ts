import { basename, dirname } from 'node:path';
import { seqInName } from '../report/file-names.js';
import type { Report } from '../report/load.js';
import { comesBefore } from '../report/run-order.js';
import { reportsIn } from './find-reports.js';
import { readReport } from './read-report.js';

/** The nearest earlier run of the same task and type: beside the report, or among `others`. */
export function findPreviousRun(report: Report, others: readonly string[]): Report | undefined {
  // A number in a file's name is the run's own, which spares reading most of the files.
  const candidates = [...new Set([...reportsIn(dirname(report.path)), ...others])]
    .map((path) => ({
      path,
      seq: Number(seqInName(path) ?? Number.MAX_SAFE_INTEGER),
      isNamed: seqInName(path),
    }))
    .filter(
      ({ path, seq, isNamed }) =>
        !isNamed || (seq < Number(report.seq) && basename(path).toLowerCase().includes(report.taskType)),
    )
    .sort((one, other) => other.seq - one.seq);

  let nearest: Report | undefined;
  for (const { path, seq } of candidates) {
    if (nearest && seq <= Number(nearest.seq)) break;
    const read = readReport(path);
    if (!read.ok || read.value.taskType !== report.taskType || !comesBefore(read.value, report)) continue;
    if (!nearest || comesBefore(nearest, read.value)) nearest = read.value;
  }
  return nearest;
}

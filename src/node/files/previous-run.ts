import { basename, dirname } from 'node:path';
import { seqInName } from '../../core/report/file-names.js';
import type { Report } from '../../core/report/load.js';
import { comesBefore } from '../../core/report/run-order.js';
import { reportsIn } from './reports-in.js';
import { readReport } from './read-report.js';
import { readRound } from './rounds.js';

/** The number in a file's name spares reading most files. A file without one could be any run. */
const highestSeqOf = (path: string): number => Number(seqInName(path) ?? Number.MAX_SAFE_INTEGER);

function mayPrecede(path: string, { taskType, seq }: Report): boolean {
  if (seqInName(path) === undefined) return true;
  return highestSeqOf(path) < Number(seq) && basename(path).toLowerCase().includes(taskType);
}

/** A plan's previous round, or the nearest earlier run of the same task and type, beside the report or among `others`. */
export function findPreviousRun(report: Report, others: readonly string[] = []): Report | undefined {
  if (report.markdown) return readRound(report, Number(report.seq) - 1);
  const folder = dirname(report.path);
  const isBeside = (path: string): number => Number(dirname(path) === folder);
  const candidates = [...new Set([...reportsIn(folder), ...others])]
    .filter((path) => path !== report.path && mayPrecede(path, report))
    .sort((one, other) => highestSeqOf(other) - highestSeqOf(one) || isBeside(other) - isBeside(one));

  let nearest: Report | undefined;
  for (const path of candidates) {
    if (nearest && highestSeqOf(path) <= Number(nearest.seq)) break;
    const read = readReport(path);
    if (!read.ok || read.value.taskType !== report.taskType || !comesBefore(read.value, report)) continue;
    if (!nearest || comesBefore(nearest, read.value)) nearest = read.value;
  }
  return nearest;
}

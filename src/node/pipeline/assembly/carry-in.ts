import { readReport } from '../../files/read-report.js';
import {
  fault,
  quoteValue,
  refuse,
  warning,
  type Issue,
  type Origin,
  type Result,
} from '../../../core/json/issue.js';
import { childOf, listOf } from '../../../core/json/json-value.js';
import type { Run, RunFile } from '../manifest.js';
import { decisionsOn, ownedBy } from './earlier-run.js';

export interface CarryIn {
  /** On a rerun of an analysis: the rows that the person's review of the earlier one names. */
  affectedIds?: string[];
}

const FIELD = 'analysisReviewResolution';

export function readCarryIn({ manifest }: Run, file: RunFile): Result<CarryIn> {
  const report = ownedBy(file, readReport(file.path));
  if (!report.ok) return report;
  const { taskKey, taskType } = report.value;
  if (taskKey !== manifest.taskKey) {
    return refuse(
      file,
      'header.taskKey',
      `is ${quoteValue(taskKey)}, but this run's is ${quoteValue(manifest.taskKey)}`,
    );
  }
  if (taskType !== manifest.taskType || !taskType.endsWith('-analysis')) return { ok: true, value: {} };
  const decided = decisionsOn(report.value);
  return decided.ok
    ? { ok: true, value: { affectedIds: decided.value.analysisReview?.affectedIds } }
    : decided;
}

/** One row for each affected id: the writer's, or else one that says that the writer passed it over. */
export function resolutionRows(written: unknown, affectedIds: readonly string[]): unknown[] {
  const rows = listOf(written);
  const covered = new Set(rows.map((row) => childOf(row, 'affectedId')));
  const passedOver = affectedIds.filter((id) => !covered.has(id));
  return [...rows, ...passedOver.map((affectedId) => ({ affectedId, outcome: 'not-addressed' }))];
}

export function* checkResolutions(
  written: unknown,
  affectedIds: readonly string[],
  origin: Origin,
): Iterable<Issue> {
  const imported = new Set(affectedIds);
  const waiting = new Set(affectedIds);
  for (const [index, row] of listOf(written).entries()) {
    const id = childOf(row, 'affectedId');
    if (typeof id !== 'string' || waiting.delete(id)) continue;
    const reason = imported.has(id)
      ? `${id} already has a row`
      : `${quoteValue(id)} is not among the review's affected ids`;
    yield fault(origin, `${FIELD}[${index}].affectedId`, reason);
  }
  if (waiting.size) {
    yield warning(
      origin,
      FIELD,
      `has no row for ${[...waiting].join(', ')}, so the record says not-addressed`,
    );
  }
}

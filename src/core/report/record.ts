import type { Clarification, ReportRecord } from '../generated/report.js';

export type { Clarification, ClarificationOption, ReportRecord } from '../generated/report.js';

/** The known task types, in the order that a task passes through them. */
export const TASK_TYPES = [
  'requirements-discovery',
  'error-analysis',
  'implementation-option-selection',
  'implementation-planning',
  'implementation',
  'final-verification',
  'release-handoff',
] as const;

export function isKnownTaskType(taskType: string): boolean {
  return TASK_TYPES.some((type) => type === taskType);
}

export function questionsOf(record: ReportRecord): Clarification[] {
  return record.clarificationItems ?? [];
}

/** The questions that an earlier run asked. They keep its wording, and so its ids. */
export const carriedIdsOf = oncePerRecord(
  (record): ReadonlySet<string | undefined> =>
    new Set(questionsOf(record).flatMap(({ id, carriedFrom }) => (carriedFrom ? [id] : []))),
);

export function isPlan(record: ReportRecord): boolean {
  return record.header.taskType === 'implementation-planning';
}

/** A plan that compares candidates itself, rather than working out a direction chosen before it. */
export function isLegacyPlan(record: ReportRecord): boolean {
  return record.implementationPlanning?.planningContract !== 'selected-direction';
}

export function languagesOf(record: ReportRecord): { reading: string; source: string } {
  return { reading: record.meta?.reportLanguage ?? 'en', source: record.meta?.sourceLanguage ?? 'en' };
}

/** Computes something once for each record. A record is never changed after it has been checked. */
/* @__NO_SIDE_EFFECTS__ */
export function oncePerRecord<T>(compute: (record: ReportRecord) => T): (record: ReportRecord) => T {
  const results = new WeakMap<ReportRecord, T>();
  return (record) => {
    if (!results.has(record)) results.set(record, compute(record));
    return results.get(record) as T;
  };
}

import { fault, warning, type Issue } from '../../../core/json/issue.js';
import { isObject } from '../../../core/json/json-value.js';
import { questionsOf, type ReportRecord } from '../../../core/report/record.js';
import { recordOrigin } from '../../../core/report/owners.js';
import { rowsOf } from '../../../core/report/rows.js';
import type { Activity } from '../activity.js';

/** A copy of the plan in which each row lists the activities that name it. */
export function withActivityRefs(plan: unknown, activities: readonly Activity[]): unknown {
  const refs = new Map<unknown, Set<string>>();
  for (const { id, planItemIds = [] } of activities) {
    for (const item of planItemIds) refs.set(item, (refs.get(item) ?? new Set<string>()).add(id));
  }
  function link(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(link);
    if (!isObject(value)) return value;
    const copy = Object.fromEntries(Object.entries(value).map(([key, child]) => [key, link(child)]));
    const named = refs.get(value.id);
    return named ? { ...copy, activityRefs: [...named] } : copy;
  }
  return refs.size ? link(plan) : plan;
}

/** Activities, questions and plan rows must name each other truly. The faults are in the record's terms. */
export function* checkActivityLinks(record: ReportRecord, activities: readonly Activity[]): Iterable<Issue> {
  const { byId } = rowsOf(record);
  const recorder = recordOrigin('', 'agentActivity');
  for (const [index, { clarificationRefs = [], planItemIds = [] }] of activities.entries()) {
    for (const [at, id] of clarificationRefs.entries()) {
      if (byId.has(id)) continue;
      yield fault(
        recorder,
        `agentActivity[${index}].clarificationRefs[${at}]`,
        `${id} is not in the decision ledger`,
      );
    }
    for (const [at, id] of planItemIds.entries()) {
      // Only a warning: the ledger is append only, and a correction may have removed the row since.
      if (byId.has(id) || !record.implementationPlanning) continue;
      yield warning(recorder, `agentActivity[${index}].planItemIds[${at}]`, `${id} is not a row of the plan`);
    }
  }

  const checked = new Map<unknown, Set<string>>(
    activities.map((row) => [row.id, new Set(row.clarificationRefs)]),
  );
  for (const [index, { id, resolution }] of questionsOf(record).entries()) {
    for (const [at, ref] of (resolution?.checkRefs ?? []).entries()) {
      if (checked.get(ref)?.has(id) !== false) continue;
      const path = `clarificationItems[${index}].resolution.checkRefs[${at}]`;
      yield fault(
        recordOrigin('', path),
        path,
        `${String(ref)} does not name ${id} in its clarificationRefs`,
      );
    }
  }
}

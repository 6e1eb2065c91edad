import type { PathStep } from '../../../core/json/field-path.js';
import { fault, type Issue, type Origin } from '../../../core/json/issue.js';
import { childOf, isObject, listOf, type JsonObject } from '../../../core/json/json-value.js';

const PLAN = 'implementationPlanning';

const rowsOf = (values: JsonObject, list: string): unknown[] => listOf(childOf(childOf(values, PLAN), list));

/** The places in a list at which each stage number stands. Other values are the schema's to refuse. */
function placesByStage(rows: unknown[]): Map<unknown, number[]> {
  const places = new Map<unknown, number[]>();
  for (const [index, row] of rows.entries()) {
    const stage = childOf(row, 'stage');
    if (typeof stage !== 'number') continue;
    if (!places.has(stage)) places.set(stage, []);
    places.get(stage)?.push(index);
  }
  return places;
}

/** A step count can be derived only where the stage map and the stages match one to one. */
export function* checkStageIdentities(values: JsonObject, origin: Origin): Iterable<Issue> {
  for (const [list, other] of [
    ['stageMap', 'stages'],
    ['stages', 'stageMap'],
  ] as const) {
    const matches = placesByStage(rowsOf(values, other));
    for (const [stage, [first, ...repeats]] of placesByStage(rowsOf(values, list))) {
      const at = (index: number | undefined): string => `${PLAN}.${list}[${index}].stage`;
      if (!matches.has(stage)) yield fault(origin, at(first), `stage ${stage} has no row in ${other}`);
      for (const index of repeats)
        yield fault(origin, at(index), `stage ${stage} is ambiguous: ${list}[${first}] has that number too`);
    }
  }
}

export interface StepCount {
  steps: PathStep[];
  /** What the narrative says, if anything. */
  written: unknown;
  count: number;
}

/** The stage map's step counts that are missing or differ from their stage's steps. */
export function staleStepCounts(values: JsonObject): StepCount[] {
  const stages = rowsOf(values, 'stages');
  const places = placesByStage(stages);
  return rowsOf(values, 'stageMap').flatMap((row, index) => {
    const [place, another] = places.get(childOf(row, 'stage')) ?? [];
    const stageSteps = place !== undefined && another === undefined && childOf(stages[place], 'steps');
    if (!isObject(row) || !Array.isArray(stageSteps) || row.stepCount === stageSteps.length) return [];
    return {
      steps: [PLAN, 'stageMap', index, 'stepCount'],
      written: row.stepCount,
      count: stageSteps.length,
    };
  });
}

/** The values with every step count derived. The argument is not changed. */
export function withStepCounts(values: JsonObject): JsonObject {
  const counts = new Map(staleStepCounts(values).map(({ steps, count }) => [steps[2], count]));
  if (counts.size === 0) return values;
  const stageMap = rowsOf(values, 'stageMap').map((row, index) =>
    counts.has(index) ? { ...(row as JsonObject), stepCount: counts.get(index) } : row,
  );
  return { ...values, [PLAN]: { ...(values[PLAN] as JsonObject), stageMap } };
}

import { quoteValue } from '../../json/issue.js';
import { childOf, listOf } from '../../json/json-value.js';
import { isLegacyPlan, type ReportRecord } from '../record.js';
import type { Finding } from './finding.js';

const STAGE_MAP = 'implementationPlanning.stageMap';

/** `2` and `"2"` name the same stage. */
const nameOf = (stage: unknown): string => (typeof stage === 'object' ? quoteValue(stage) : String(stage));
const stageOf = (row: unknown): string => nameOf(childOf(row, 'stage'));
const dependenciesOf = (row: unknown): string[] => listOf(childOf(row, 'dependsOn')).map(nameOf);

/** One fault for each dependency that closes a circle. Iterative, since a chain can be very long. */
function* checkCycles(stageMap: unknown[], indexOf: Map<string, number>): Iterable<Finding> {
  const state = new Map<number, 'open' | 'done'>();
  const enter = (index: number): { index: number; rest: Iterator<[number, string]> } => {
    state.set(index, 'open');
    return { index, rest: dependenciesOf(stageMap[index]).entries() };
  };
  for (const start of stageMap.keys()) {
    const trail = state.has(start) ? [] : [enter(start)];
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const next = top.rest.next();
      if (next.done) {
        state.set(top.index, 'done');
        trail.pop();
        continue;
      }
      const [at, name] = next.value;
      const target = indexOf.get(name);
      if (target === undefined || state.get(target) === 'done') continue;
      if (!state.has(target)) trail.push(enter(target));
      else {
        const through = target === top.index ? '' : `, through stage ${name} (a cycle)`;
        const reason = `stage ${stageOf(stageMap[top.index])} depends on itself${through}`;
        yield { fieldPath: `${STAGE_MAP}[${top.index}].dependsOn[${at}]`, reason };
      }
    }
  }
}

export function* checkStages(record: ReportRecord): Iterable<Finding> {
  const stageMap = listOf(record.implementationPlanning?.stageMap);
  const steps = new Map(
    listOf(record.implementationPlanning?.stages).map((row) => [stageOf(row), childOf(row, 'steps')]),
  );
  const indexOf = new Map(stageMap.map((row, index) => [stageOf(row), index]));

  for (const [index, row] of stageMap.entries()) {
    for (const [at, name] of dependenciesOf(row).entries()) {
      if (indexOf.has(name)) continue;
      yield {
        fieldPath: `${STAGE_MAP}[${index}].dependsOn[${at}]`,
        reason: `stage ${name} is not in the stage map`,
      };
    }
    const declared = childOf(row, 'stepCount');
    const actual = steps.get(stageOf(row));
    if (declared != null && Array.isArray(actual) && nameOf(declared) !== String(actual.length)) {
      const reason = `is ${quoteValue(declared)}, but stage ${stageOf(row)} has ${actual.length} steps`;
      yield { fieldPath: `${STAGE_MAP}[${index}].stepCount`, reason };
    }
  }
  yield* checkCycles(stageMap, indexOf);
}

export function* checkCandidates(record: ReportRecord): Iterable<Finding> {
  const plan = record.implementationPlanning;
  if (!plan || !isLegacyPlan(record)) return;
  const names = (plan.optionCandidates ?? []).map(({ name }) => name);
  const recommended = plan.recommendedOption?.name;
  if (!names.length) {
    const found = plan.planningContract == null ? 'missing' : quoteValue(plan.planningContract);
    const reason = `must be "selected-direction" in a plan without optionCandidates, but is ${found}`;
    yield { fieldPath: 'implementationPlanning.planningContract', reason };
  } else if (recommended === undefined || !names.includes(recommended)) {
    const reason = `must be one of ${names.map(quoteValue).join(', ')}, but is ${quoteValue(recommended) ?? 'missing'}`;
    yield { fieldPath: 'implementationPlanning.recommendedOption.name', reason };
  }
}

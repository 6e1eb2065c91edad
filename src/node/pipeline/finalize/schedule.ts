import { STEP_NAMES, type StepName, type StepResult } from './step.js';

/** These steps are skipped after any earlier failure, apart from the ones listed. */
const TOLERATED_FAILURES: Partial<Record<StepName, StepName[]>> = {
  translate: [],
  'spawn-followups': ['translate'],
  'record-group-memory': [],
  'teardown-stages': [],
};

/** The steps to run, in the fixed order. `translate` brings `preflight`, since translating an invalid record wastes money. */
export function selectSteps(only: readonly StepName[] = []): StepName[] {
  const wanted = only.includes('translate') ? [...only, 'preflight'] : only;
  return STEP_NAMES.filter((name) => !only.length || wanted.includes(name));
}

/** The earlier failure that keeps a step from running, if any. */
export function blockerOf(name: StepName, earlier: readonly StepResult[]): StepName | undefined {
  const tolerated = TOLERATED_FAILURES[name];
  return (
    tolerated && earlier.find((step) => step.status === 'failed' && !tolerated.includes(step.name))?.name
  );
}

/**
 * From the earliest failed step on. What a check finds is fixed in the inputs, so after one, and whenever
 * the record does not pass, the run goes back to `restart`, where the record is made or first read.
 */
export function stepsToResume(
  results: readonly StepResult[],
  restart: StepName,
  isValid: boolean,
): StepName[] {
  const earliest = results.find(({ status }) => status === 'failed')?.name ?? restart;
  const failedAt = STEP_NAMES.indexOf(earliest);
  const goesBack = !isValid || earliest === 'validate-run';
  const start = goesBack ? Math.min(failedAt, STEP_NAMES.indexOf(restart)) : failedAt;
  const selected = results.map(({ name }) => name);
  return STEP_NAMES.filter((name, index) => index >= start && (index <= failedAt || selected.includes(name)));
}

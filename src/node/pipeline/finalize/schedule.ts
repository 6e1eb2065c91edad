import { STEP_NAMES, type StepName, type StepResult } from './step.js';

/** For each step that a failure can stop: the failures that do not. */
const FORGIVES: Partial<Record<StepName, StepName[]>> = {
  translate: [],
  'spawn-followups': ['translate'],
  'record-group-memory': [],
  'teardown-stages': [],
};

/** The steps to run, in the fixed order. A translator is never paid for a record that does not pass. */
export function selectSteps(only: readonly StepName[] = []): StepName[] {
  const wanted = only.includes('translate') ? [...only, 'preflight'] : only;
  return STEP_NAMES.filter((name) => !only.length || wanted.includes(name));
}

/** The earlier failure that keeps a step from running, if any. */
export function blockerOf(name: StepName, earlier: readonly StepResult[]): StepName | undefined {
  const forgiven = FORGIVES[name];
  return forgiven && earlier.find((step) => step.status === 'failed' && !forgiven.includes(step.name))?.name;
}

/**
 * From the earliest failed step on. What a check finds is fixed in the inputs, so after one, and whenever
 * the record does not pass, the run goes back to `restart`, where the record is made or first read.
 */
export function stepsToResume(
  results: readonly StepResult[],
  restart: StepName,
  isSound: boolean,
): StepName[] {
  const earliest = results.find(({ status }) => status === 'failed')?.name ?? restart;
  const failedAt = STEP_NAMES.indexOf(earliest);
  const goesBack = !isSound || earliest === 'validate-run';
  const start = goesBack ? Math.min(failedAt, STEP_NAMES.indexOf(restart)) : failedAt;
  const selected = results.map(({ name }) => name);
  return STEP_NAMES.filter((name, index) => index >= start && (index <= failedAt || selected.includes(name)));
}

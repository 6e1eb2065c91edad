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

/** From the earliest failed step on. A failed check is mended in the inputs, so the record is made again. */
export function stepsToResume(results: readonly StepResult[], assembles: boolean): StepName[] {
  const earliest = results.find(({ status }) => status === 'failed')?.name ?? STEP_NAMES[0];
  const isCheck = earliest === 'preflight' || earliest === 'validate-run';
  const restart = assembles ? 'project-activity' : 'preflight';
  const start = STEP_NAMES.indexOf(isCheck ? restart : earliest);
  const selected = results.map(({ name }) => name);
  return STEP_NAMES.filter(
    (name, index) => index >= start && (index <= STEP_NAMES.indexOf(earliest) || selected.includes(name)),
  );
}

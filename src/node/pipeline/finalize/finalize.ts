import { isAbsolute } from 'node:path';
import { describeFileError, isSystemError } from '../../files/file-fault.js';
import { fault, formatIssue, type Issue } from '../../../core/json/issue.js';
import { recordOrigin } from '../../../core/report/owners.js';
import type { NextPhase } from '../../../core/report/routing.js';
import { isInside, projectPath } from '../project-path.js';
import type { FinalizeOptions, Job, RunJob } from './job.js';
import { nextPhaseOf, RECORD_FAILED } from './next-phase.js';
import type * as RunSteps from './run-steps.js';
import { blockerOf, selectSteps, stepsToResume } from './schedule.js';
import { failed, skipped, type StepOutcome, type StepName, type StepResult } from './step.js';
import { preflight } from './steps/preflight.js';
import { renderViews } from './steps/render-views.js';
import { translate } from './steps/translate.js';
import { validateRun } from './steps/validate-run.js';
import type { Subject } from './subject.js';

export interface Finalized {
  ok: boolean;
  steps: StepResult[];
  nextRecommendedPhase: NextPhase;
  /** Every step's issues, each once. */
  issues: Issue[];
  /** The steps to run again after a failure. */
  resume: StepName[];
}

/** A step that needs a manifest is loaded only when there is one. */
function withRun(name: keyof typeof RunSteps): (job: Job) => Promise<StepOutcome> {
  return async (job: Job): Promise<StepOutcome> => {
    const { run } = job.subject;
    if (!run) return skipped('needs a run manifest');
    const step: (job: RunJob) => Promise<StepOutcome> = (await import('./run-steps.js'))[name];
    return step({ ...job, run });
  };
}

const STEPS: Record<StepName, (job: Job) => Promise<StepOutcome>> = {
  'token-usage': withRun('totalTokenUsage'),
  'project-activity': withRun('projectActivity'),
  preflight,
  translate,
  'render-views': renderViews,
  'spawn-followups': withRun('spawnFollowUps'),
  'validate-run': validateRun,
  'record-group-memory': withRun('recordGroupMemory'),
  'teardown-stages': withRun('teardownStages'),
};

async function runStep(name: StepName, job: Job): Promise<StepOutcome> {
  try {
    return await STEPS[name](job);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return failed([fault(recordOrigin(error.path ?? job.subject.recordPath), '', describeFileError(error))]);
  }
}

function issuesOf(steps: readonly StepResult[], root: string | undefined): Issue[] {
  const shown = (path: string): string =>
    root && isAbsolute(path) && isInside(root, path) ? projectPath(root, path) : path;
  const issues = steps
    .flatMap((step) => step.issues)
    .map((issue) => ({ ...issue, artifactPath: shown(issue.artifactPath) }));
  return [...new Map(issues.map((issue) => [formatIssue(issue), issue])).values()];
}

/** Runs the steps in their fixed order. Running it again, or after a kill at any point, is safe. */
export async function finalize(subject: Subject, options: FinalizeOptions): Promise<Finalized> {
  const steps: StepResult[] = [];
  for (const name of selectSteps(options.only)) {
    options.onStart?.(name);
    const blocker = blockerOf(name, steps);
    const applies = subject.run !== undefined || name === 'translate';
    const outcome =
      blocker && applies ? skipped(`${blocker} failed`) : await runStep(name, { subject, options });
    const result = { name, ...outcome };
    steps.push(result);
    options.onEnd?.(result);
  }
  const ok = steps.every(({ status }) => status !== 'failed');
  const restart = subject.assembles ? 'project-activity' : 'preflight';
  return {
    ok,
    steps,
    nextRecommendedPhase: await nextPhaseOf(subject),
    issues: issuesOf(steps, subject.run?.root),
    resume: ok ? [] : stepsToResume(steps, restart, (await subject.soundReport()) !== undefined),
  };
}

/** The result for a manifest that cannot be used: nothing ran, and nothing was written. */
export function notStarted(issues: Issue[], { only, onEnd }: FinalizeOptions): Finalized {
  const resume = selectSteps(only);
  const steps = resume.map((name, index) => ({
    name,
    ...(index === 0
      ? failed(issues, 'the run manifest cannot be used')
      : skipped('the run manifest cannot be used')),
  }));
  for (const step of steps) onEnd?.(step);
  return { ok: false, steps, nextRecommendedPhase: RECORD_FAILED, issues, resume };
}

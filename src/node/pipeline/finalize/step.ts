import { hasError, type Issue } from '../../../core/json/issue.js';

/** The order is fixed. No caller can change it. */
export const STEP_NAMES = [
  'token-usage',
  'project-activity',
  'preflight',
  'translate',
  'render-views',
  'spawn-followups',
  'validate-run',
  'record-group-memory',
  'teardown-stages',
] as const;

export type StepName = (typeof STEP_NAMES)[number];

export interface StepOutcome {
  status: 'ok' | 'failed' | 'skipped';
  /** One line for a person. */
  detail: string;
  issues: Issue[];
}

export interface StepResult extends StepOutcome {
  name: StepName;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

export function done(detail: string, warnings: Issue[] = []): StepOutcome {
  return { status: 'ok', detail, issues: warnings };
}

export function skipped(reason: string): StepOutcome {
  return { status: 'skipped', detail: reason, issues: [] };
}

export function failed(issues: Issue[], consequence?: string): StepOutcome {
  const errors = issues.filter(({ severity }) => severity === 'error');
  const owners = [...new Set(errors.map(({ owner }) => owner))].join(', ');
  const detail = [`${counted(errors.length, 'fault')} for ${owners}`, consequence].filter(Boolean).join('; ');
  return { status: 'failed', detail, issues };
}

/** The outcome of a step that only checks. */
export function judged(issues: Issue[], detailIfPassed: string): StepOutcome {
  if (hasError(issues)) return failed(issues);
  const advisories = issues.length ? `, with ${counted(issues.length, 'advisory', 'advisories')}` : '';
  return done(detailIfPassed + advisories, issues);
}

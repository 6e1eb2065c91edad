/** Where an input lies, and who must fix it. */
export interface Origin {
  owner: string;
  artifactPath: string;
}

export interface Issue extends Origin {
  severity: 'error' | 'warning';
  /** Such as `rankedOptions[1].name`; empty when the fault is the whole file's. */
  fieldPath: string;
  reason: string;
}

export type Result<T> = { ok: true; value: T } | { ok: false; issues: Issue[] };

export function fault({ owner, artifactPath }: Origin, fieldPath: string, reason: string): Issue {
  return { severity: 'error', owner, artifactPath, fieldPath, reason };
}

export function warning(origin: Origin, fieldPath: string, reason: string): Issue {
  return { ...fault(origin, fieldPath, reason), severity: 'warning' };
}

export function refuse(origin: Origin, fieldPath: string, reason: string): { ok: false; issues: Issue[] } {
  return { ok: false, issues: [fault(origin, fieldPath, reason)] };
}

export function hasError(issues: readonly Issue[]): boolean {
  return issues.some((issue) => issue.severity === 'error');
}

export function formatIssue({ severity, artifactPath, fieldPath, reason }: Issue): string {
  return [severity === 'warning' && 'warning', artifactPath, fieldPath, reason].filter(Boolean).join(': ');
}

/** A value as a message quotes it: on one line, and short. */
export function quoteValue(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  return JSON.stringify(typeof value === 'string' && value.length > 80 ? `${value.slice(0, 80)}…` : value);
}

/** The problems that a person can run into on the page, which words them in the reader's language. */
export type PageProblemCode =
  | 'no-value'
  | 'barred'
  | 'no-verdict'
  | 'no-reason'
  | 'no-affected-ids'
  | 'unknown-affected-id'
  | 'unknown-candidate'
  | 'no-direction'
  | 'unconfirmed';

/** Why answers cannot be exported. */
export interface Problem {
  /** `invalid` is for answers that no form could have given. */
  code: PageProblemCode | 'invalid';
  /** A question's id, or `decision`. */
  subject: string;
  /** The key, within that answer or decision, that needs attention. */
  field: string;
  /** The same place in an answers file. */
  fieldPath: string;
  reason: string;
}

export const DECISION = 'decision';

export type ReportProblem = (code: Problem['code'], field: string, reason: string) => undefined;

/** Makes a function that adds a problem of one answer or decision to `problems`. */
export function problemReporter(problems: Problem[], subject: string, path: string): ReportProblem {
  return (code, field, reason) =>
    void problems.push({ code, subject, field, fieldPath: field ? `${path}.${field}` : path, reason });
}

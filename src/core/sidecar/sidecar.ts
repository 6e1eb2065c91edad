export const DISPOSITIONS = [
  'answer',
  'select',
  'accept-risk',
  'request-revision',
  'reject',
  'reframe',
] as const;
export const PLAN_STATUSES = ['approved', 'revision-requested', 'rejected'] as const;
export const REVIEW_STATUSES = ['accepted', 'revision-requested', 'rejected'] as const;

export type Frontmatter = {
  'task-key': string;
  'task-type': string;
  seq: string;
  'source-report': string;
  'source-data'?: string;
  'source-data-sha256'?: string;
  'created-by': 'user';
  'created-at': string;
};

export interface Answer {
  id: string;
  kind: string;
  disposition: (typeof DISPOSITIONS)[number];
  value: string;
  rationale: string;
}

export interface PlanDecision {
  status: (typeof PLAN_STATUSES)[number];
  /** Empty unless a legacy plan is approved with a candidate other than the recommended one. */
  implementationOption: string;
  reason: string;
}

export interface AnalysisReview {
  status: (typeof REVIEW_STATUSES)[number];
  affectedIds: string[];
  reason: string;
  additionalEvidence: string;
  requestedScopeChange: string;
}

export interface DirectionSelection {
  status: 'selected';
  optionId: string;
  optionName: string;
  confirmed: true;
  selectionNote: string;
  constraints: string;
}

/** A sidecar holds at most one of these. */
export interface Decisions {
  planDecision?: PlanDecision;
  analysisReview?: AnalysisReview;
  directionSelection?: DirectionSelection;
}

export type DecisionKey = keyof Decisions;

export interface SidecarBody extends Decisions {
  answers: Answer[];
}

export interface Sidecar extends SidecarBody {
  frontmatter: Frontmatter;
}

/** `reframe` is written, but the next run asks the question again. */
export function countsAsAnswered({ disposition, value }: Answer): boolean {
  return disposition !== 'reframe' && value !== '';
}

/** Work that is sent back must say why, or the next run can only guess. */
export function sendsBack(status: string): boolean {
  return status === 'revision-requested' || status === 'rejected';
}

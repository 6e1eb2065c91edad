import { noteKind } from '../../notes/note-kind.js';
import type { DecisionKey } from '../../sidecar/sidecar.js';
import { NOTE_PREFIX } from '../draft/entry-name.js';
import type { DecisionModel, ResponseModel } from '../model.js';
import { DECISION } from '../problem.js';
import { reviewKind } from './analysis-review.js';
import { answerKind } from './answer.js';
import { directionKind } from './direction-selection.js';
import type { DecisionKind, InputKind } from './kind.js';
import { planKind } from './plan-decision.js';

/** A new block in the sidecar's `Decisions` does not compile until it has a line here. */
const DECISION_KINDS = {
  planDecision: planKind,
  analysisReview: reviewKind,
  directionSelection: directionKind,
} satisfies Record<DecisionKey, InputKind>;

export const KINDS: readonly InputKind[] = [answerKind, ...Object.values(DECISION_KINDS), noteKind];

export function decisionKindOf({ key }: Pick<DecisionModel, 'key'>): DecisionKind {
  return DECISION_KINDS[key] as DecisionKind;
}

/** The kind of input that a subject takes on this report. */
export function kindOf({ decision }: ResponseModel, subject: string): InputKind {
  if (subject === DECISION) return decision ? DECISION_KINDS[decision.key] : planKind;
  return subject.startsWith(NOTE_PREFIX) ? noteKind : answerKind;
}

export function isTypedField(field: string): boolean {
  return KINDS.some(({ fields }) => fields[field] === 'text');
}

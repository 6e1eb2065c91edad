import { stringify } from 'safe-stable-stringify';
import { sha256Hex } from '../json/digest.js';
import { dispositionOf } from './dispositions.js';
import { barredDispositions } from './questions.js';
import type { Clarification } from './record.js';

/**
 * Changes when what is asked changes, and not when only its status, answer or evidence does.
 * Stored drafts hold it, so changing the recipe needs a draft migration.
 */
export function fingerprintOf(question: Clarification): string {
  const asked = [
    question.kind,
    question.statement,
    question.expectedForm ?? '',
    barredDispositions(question),
    (question.options ?? []).map((option) => ({ ...option, disposition: dispositionOf(option) })),
    // Added only when true, so that every other question keeps the fingerprint that drafts hold.
    ...(question.multiple ? ['multiple'] : []),
  ];
  return sha256Hex(new TextEncoder().encode(stringify(asked))).slice(0, 16);
}

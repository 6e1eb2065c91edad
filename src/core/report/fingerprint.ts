import { stringify } from 'safe-stable-stringify';
import { sha256Hex } from '../json/digest.js';
import { dispositionOf } from './dispositions.js';
import { barredDispositions } from './questions.js';
import type { Clarification } from './record.js';

/** What a question asks, without its status, answer and evidence. */
export function askedPartOf(question: Clarification): unknown[] {
  return [
    question.kind,
    question.statement,
    question.expectedForm ?? '',
    barredDispositions(question),
    (question.options ?? []).map((option) => ({ ...option, disposition: dispositionOf(option) })),
    // These are added only when present, so that every other question keeps the fingerprint that drafts hold.
    ...(question.multiple ? ['multiple'] : []),
    ...(question.askedIn ? [question.askedIn] : []),
  ];
}

/** Changes when what is asked changes. Stored drafts hold it, so changing the recipe needs a draft migration. */
export function fingerprintOf(question: Clarification): string {
  return sha256Hex(new TextEncoder().encode(stringify(askedPartOf(question)))).slice(0, 16);
}

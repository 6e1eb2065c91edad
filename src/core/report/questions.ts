import type { Disposition } from './dispositions.js';
import type { Clarification, ClarificationOption } from './record.js';

const BARRED = new Map<string, Disposition[]>([
  ['correctness-critical', ['select', 'accept-risk']],
  ['noncritical-dissent', ['select']],
]);

const asWord = (text: string | null | undefined): string => (text ?? '').trim().toLowerCase();

export function barredDispositions(question: Clarification): Disposition[] {
  return BARRED.get(asWord(question.approvalContext?.classification)) ?? [];
}

export function blocksApproval(question: Clarification): boolean {
  return asWord(question.blocks) === 'approval';
}

export function isRecommended(option: ClarificationOption): boolean {
  return asWord(option.role) === 'recommended';
}

/** A closed question is shown, but takes no answer. */
export function isClosed({ status }: Pick<Clarification, 'status'>): boolean {
  return status === 'resolved' || status === 'obsolete';
}

/** The choices of a text such as `(a) Once. (b) Often.`, each with its letter. */
export function splitChoices(text: string): string[] {
  const starts: number[] = [];
  for (const marker of text.matchAll(/(?<=^|[\s:;,./|])\(([a-z])\)/gi)) {
    // Only letters in sequence count, so that "(b) as (a), but later" stays one choice.
    if (marker[1]?.toLowerCase() === String.fromCharCode(97 + starts.length)) starts.push(marker.index);
  }
  if (starts.length < 2) return [];
  return starts.map((start, index) =>
    text
      .slice(start, starts[index + 1])
      .trim()
      .replace(/(?:[,;]? or|[,;|]|\s\/|\n[-*])$/, '')
      .trim(),
  );
}

export function quickPicksOf(question: Clarification): string[] {
  return question.options?.length ? [] : splitChoices(question.expectedForm ?? '');
}

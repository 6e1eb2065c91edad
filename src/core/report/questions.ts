import type { Disposition } from './dispositions.js';
import type { Clarification, ClarificationOption } from './record.js';

const asWord = (text: string | null | undefined): string => (text ?? '').trim().toLowerCase();

// Both of these guard the approval gate, so a near miss such as `correctness_critical` or `plan-approval` counts.
export function barredDispositions(question: Clarification): Disposition[] {
  const classification = asWord(question.approvalContext?.classification);
  if (/(?<!no[nt].?|un)critical|correctness/.test(classification)) return ['select', 'accept-risk'];
  return classification.includes('dissent') ? ['select'] : [];
}

export function blocksApproval(question: Clarification): boolean {
  return /ap+(?:ro|or)v|^(?:plan|implementation|yes|true|block(?:ing|er)?)$/.test(asWord(question.blocks));
}

export function isRecommended(option: ClarificationOption): boolean {
  return asWord(option.role) === 'recommended';
}

/** A closed question is shown, but takes no answer. */
export function isClosed({ status }: Pick<Clarification, 'status'>): boolean {
  return status === 'resolved' || status === 'obsolete';
}

/** A word that asks for several of the items, before the list or between two of them. */
const ASKS_FOR_SEVERAL =
  /\b(?:both|all|each|every|any of|several|one or more|rank|neither|and which)\b|모두|각각|둘 다/i;
const JOINED_BY_AND = /(?:\b(?:and|plus)|[&+]|및|그리고|[와과])\s*(?:\n\s*[-*]\s*)?$/i;
const OFFERS_CHOICE = /\b(?:or|one|either|pick|choose|select|which|options?)\b|선택|하나|고르|골라|또는/i;
const SEPARATOR = /(?:[,;]? or|\s또는|[,;|]|\s\/|\n[-*])$/;

const sentencesOf = (text: string): string[] => text.split(/(?<=[.!?。])(?<!\b(?:e\.g|i\.e|vs)\.)\s+/);

function markerStarts(text: string): number[] {
  const starts: number[] = [];
  for (const marker of text.matchAll(/(?<=^|[\s:;,./|])\(([a-z])\)/gi)) {
    // Only letters in sequence count, so that "(b) as (a), but later" stays one choice.
    if (marker[1]?.toLowerCase() === String.fromCharCode(97 + starts.length)) starts.push(marker.index);
  }
  return starts;
}

/** Nothing marks the end of the last choice. It ends with its line, and has no more sentences than each other one. */
function lastChoice(rest: string, others: string[]): string {
  const sentences = sentencesOf(rest.split('\n')[0] ?? '');
  const isAlike = others.every((other) => sentencesOf(other).length >= sentences.length);
  return (isAlike ? sentences.join(' ') : (sentences[0] ?? '')).trim();
}

/** The choices of a plain list of alternatives, such as `(a) Once. (b) Often.`, each with its letter. */
export function splitChoices(text: string): string[] {
  const starts = markerStarts(text);
  if (starts.length < 2) return [];
  const lead = text.slice(0, starts[0]).replace(/[-*\s]+$/, '');
  const items = starts.slice(1).map((end, index) => text.slice(starts[index], end).trim());
  if (ASKS_FOR_SEVERAL.test(lead) || items.some((item) => JOINED_BY_AND.test(item))) return [];
  if (lead && !OFFERS_CHOICE.test(lead) && !items.some((item) => /\sor$/.test(item))) return [];
  const choices = items.map((item) => item.replace(SEPARATOR, '').trim());
  return [...choices, lastChoice(text.slice(starts.at(-1)), choices)];
}

export function quickPicksOf(question: Clarification): string[] {
  return question.options?.length ? [] : splitChoices(question.expectedForm ?? '');
}

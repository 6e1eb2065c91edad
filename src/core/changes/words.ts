import { diffArrays } from 'diff';

export interface WordChange {
  kind: 'same' | 'removed' | 'added';
  text: string;
}

/** The search costs the text's length times this. A text with more edits reads better as replaced. */
const MAX_EDITS = 200;
const MAX_JOINED = 3;
const MIN_SHARE_KEPT = 0.3;

/** A Korean word changes as a whole; Chinese and Japanese, which have no spaces, by the character. */
const TOKEN = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[\p{L}\p{M}\p{N}_]+(?:[-.'’][\p{L}\p{N}]+)*|\s+|./gsu;

function replaced(before: string, after: string): WordChange[] {
  const both: WordChange[] = [
    { kind: 'removed', text: before },
    { kind: 'added', text: after },
  ];
  return both.filter(({ text }) => text);
}

/** Without its `added` parts the result is `before`, and without its `removed` parts, `after`. */
export function diffWords(before: string, after: string): WordChange[] {
  const parts = diffArrays(before.match(TOKEN) ?? [], after.match(TOKEN) ?? [], { maxEditLength: MAX_EDITS });
  if (!parts) return replaced(before, after);
  const changes: WordChange[] = [];
  let [removed, added, kept] = ['', '', 0];
  for (const [index, part] of parts.entries()) {
    const text = part.value.join('');
    const isSame = !part.added && !part.removed;
    // A space or a small word between two changes joins them into one changed phrase.
    if (isSame && (text.trim().length > MAX_JOINED || index === 0 || index === parts.length - 1)) {
      changes.push(...replaced(removed, added), { kind: 'same', text });
      [removed, added, kept] = ['', '', kept + text.length];
    } else {
      if (!part.added) removed += text;
      if (!part.removed) added += text;
    }
  }
  if (kept >= MIN_SHARE_KEPT * Math.min(before.length, after.length))
    return [...changes, ...replaced(removed, added)];
  // A rewritten text keeps only its opening, which is often its label or its id.
  const opening = changes[0]?.kind === 'same' ? changes.slice(0, 1) : [];
  const from = opening[0]?.text.length ?? 0;
  return [...opening, ...replaced(before.slice(from), after.slice(from))];
}

const WORD = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[\p{L}\p{M}\p{N}]+/gu;

export const wordsOf = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];

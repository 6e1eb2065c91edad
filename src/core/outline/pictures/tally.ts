import type { Tally } from '../block.js';
import { entriesOf, type Field, fieldOf } from '../fields.js';
import { isOneLine, textOfField } from '../text.js';
import { type Tone, toneOf } from '../tone.js';

const MOST_STATUSES = 8;
const TONE_ORDER: Tone[] = ['good', 'warn', 'bad', 'plain'];

export function tallyOf(list: Field, key: string): Tally | undefined {
  const entries = entriesOf(list);
  const shares = new Map<string, Tally['shares'][number]>();
  for (const entry of entries) {
    const status = fieldOf(entry, key);
    if (!isOneLine(status.value)) continue;
    const token = textOfField(status);
    const share = shares.get(token.text) ?? { token, tone: toneOf(token.text), count: 0 };
    shares.set(token.text, { ...share, count: share.count + 1 });
  }
  if (entries.length < 2 || shares.size === 0 || shares.size > MOST_STATUSES) return undefined;
  const ordered = [...shares.values()].sort(
    (one, other) => TONE_ORDER.indexOf(one.tone) - TONE_ORDER.indexOf(other.tone),
  );
  return { kind: 'tally', total: entries.length, shares: ordered };
}

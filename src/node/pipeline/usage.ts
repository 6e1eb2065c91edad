import type { TeamState, Usage } from '../../core/generated/team-state.js';

type Amounts = Record<string, number>;

const isCount = (key: string): boolean => key.endsWith('Tokens');

/** A worker's token counts and cost. What the runtime did not report stays unknown; it is not zero. */
export function amountsOf(usage: Usage): Amounts {
  const known = Object.entries(usage).filter(
    (entry): entry is [string, number] =>
      typeof entry[1] === 'number' && (isCount(entry[0]) || entry[0] === 'costUsd'),
  );
  const { costUsd, ...counts } = Object.fromEntries(known);
  const values = Object.values(counts);
  if (values.length) counts.totalTokens ??= values.reduce((sum, count) => sum + count);
  return costUsd === undefined ? counts : { ...counts, costUsd };
}

export function totalUsage({ workers }: TeamState): Amounts {
  const total: Amounts = {};
  for (const { usage = {} } of workers) {
    for (const [key, amount] of Object.entries(amountsOf(usage))) total[key] = (total[key] ?? 0) + amount;
  }
  // In binary, 0.1 + 0.2 is not 0.3.
  if (total.costUsd !== undefined) total.costUsd = Number(total.costUsd.toFixed(8));
  return total;
}

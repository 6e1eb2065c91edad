import type { TeamState, Usage } from '../../core/generated/team-state.js';
import { childOf, isObject } from '../../core/json/json-value.js';

type Amounts = Record<string, number>;

/** Other programs' names for the amounts that the record shows. */
const SYNONYMS = new Map([
  ['promptTokens', 'inputTokens'],
  ['completionTokens', 'outputTokens'],
  ['totalCostUsd', 'costUsd'],
]);

/**
 * Cached tokens are part of the input, and reasoning tokens part of the output. Counts such as
 * `cacheReadInputTokens` come from APIs that leave them out of the input, so those are added.
 */
const PART_OF_ANOTHER = /cached|cacheHit|cacheMiss|reasoning|thinking/i;

function nameOf(key: string): string {
  const name = key.replace(/_([a-z0-9])/g, (_, letter: string) => letter.toUpperCase());
  return SYNONYMS.get(name) ?? name;
}

function isAmount(entry: [string, unknown]): entry is [string, number] {
  const [name, value] = entry;
  if (typeof value !== 'number' || value < 0) return false;
  return name === 'costUsd'
    ? value <= 1e9
    : name.endsWith('Tokens') && Number.isInteger(value) && value <= 1e13;
}

/** A worker's token counts and cost. What the worker did not report stays unknown; it is not zero. */
export function amountsOf(usage: Usage): Amounts {
  const named = Object.entries(usage).map(([key, value]): [string, unknown] => [nameOf(key), value]);
  const { costUsd, ...counts } = Object.fromEntries(named.filter(isAmount));
  const separate = Object.entries(counts).filter(([name]) => !PART_OF_ANOTHER.test(name));
  if (separate.length) counts.totalTokens ??= separate.reduce((sum, [, count]) => sum + count, 0);
  return costUsd === undefined ? counts : { ...counts, costUsd };
}

export function sumUsage(usages: readonly (Usage | undefined)[]): Amounts {
  const total: Amounts = {};
  for (const usage of usages) {
    for (const [key, amount] of Object.entries(amountsOf(usage ?? {})))
      total[key] = (total[key] ?? 0) + amount;
  }
  // In binary, 0.1 + 0.2 is not 0.3.
  if (total.costUsd !== undefined) total.costUsd = Number(total.costUsd.toFixed(8));
  return total;
}

export function totalUsage({ workers }: Pick<TeamState, 'workers'>): Amounts {
  return sumUsage(workers.map(({ usage }) => usage));
}

/** The usage in a worker's result, if that is an object with a `usage` key. Its cost may stand beside that key. */
export function usageOfResult(result: unknown): Amounts | undefined {
  const usage = childOf(result, 'usage');
  if (!isObject(usage)) return undefined;
  const amounts = amountsOf({ total_cost_usd: childOf(result, 'total_cost_usd'), ...usage });
  return Object.keys(amounts).length ? amounts : undefined;
}

/** The same, for a text that may or may not be JSON. */
export function usageIn(text: string): Amounts | undefined {
  try {
    return usageOfResult(JSON.parse(text));
  } catch {
    return undefined;
  }
}

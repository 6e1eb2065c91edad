export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/**
 * Runs each named measure in turn, round after round, so that a slow moment of the machine falls on all alike.
 * The first round only warms the caches. A measure gives a number or named numbers; the result holds their medians.
 */
export async function interleave(rounds, measures) {
  const samples = new Map();
  for (let round = 0; round <= rounds; round++) {
    for (const [name, measure] of Object.entries(measures)) {
      const result = await measure();
      const named = typeof result === 'number' ? { [name]: result } : result;
      for (const [key, value] of round ? Object.entries(named) : [])
        samples.set(key, [...(samples.get(key) ?? []), value]);
    }
  }
  return Object.fromEntries([...samples].map(([name, values]) => [name, median(values)]));
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

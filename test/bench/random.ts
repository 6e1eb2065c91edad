export interface Random {
  /** From `low` to `high`, both included. */
  int: (low: number, high: number) => number;
  pick: <T>(items: readonly T[]) => T;
  oneIn: (count: number) => boolean;
}

/** A linear congruential generator. Only its high bits are used, since the low ones cycle quickly. */
export function seededRandom(seed: number): Random {
  let state = seed >>> 0;
  function int(low: number, high: number): number {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + Math.floor((state / 2 ** 32) * (high - low + 1));
  }
  return {
    int,
    pick: (items) => items[int(0, items.length - 1)],
    oneIn: (count) => int(1, count) === 1,
  };
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

// `1.10` is a version to a reader and 1.1 to a check. It stays a number, and its spelling is kept beside the data.

const spellings = new WeakMap<object, Map<string, string>>();

const isParent = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** `quoted` is the same data as `value`, with a string in place of each number whose spelling is to be kept. */
export function rememberSpellings(value: unknown, quoted: unknown): void {
  if (!isParent(value) || !isParent(quoted)) return;
  for (const key of Object.keys(value)) {
    const written = quoted[key];
    if (typeof value[key] === 'number' && typeof written === 'string')
      spellings.set(value, (spellings.get(value) ?? new Map<string, string>()).set(key, written));
    else rememberSpellings(value[key], written);
  }
}

/** How the file spells a number of this object or list, if not as JavaScript would. */
export function writtenNumberOf(parent: unknown, key: string | number): string | undefined {
  return isParent(parent) ? spellings.get(parent)?.get(String(key)) : undefined;
}

/** Gives a copy of some of an object's fields the spellings of the original. */
export function withSpellingsOf<T extends object>(original: object, copy: T): T {
  const kept = spellings.get(original);
  if (kept) spellings.set(copy, kept);
  return copy;
}

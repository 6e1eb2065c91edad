// Small items in localStorage that the page can do without. Where storage is blocked or full, they are simply absent.

export function readItem(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The items whose keys start with `prefix`, read as JSON. */
export function readItems<T>(prefix: string): [key: string, value: T][] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => [key, JSON.parse(readItem(key) ?? '') as T]);
  } catch {
    return [];
  }
}

/** Without a value, removes the item. */
export function writeItem(key: string, value?: string): void {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    // The item is then absent the next time.
  }
}

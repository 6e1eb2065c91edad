// localStorage: written at once, so it outlasts a reload or a closed tab, and other tabs hear of it.
import { entriesOf, type Draft, type Entry } from '../../core/response/draft/draft.js';
import { draftOf, keyOf } from './draft-keys.js';
import type { Shelf } from './storage.js';

function readKeys(prefix: string, keys: (string | null)[]): Draft {
  const entries = keys.flatMap((key) => {
    if (!key?.startsWith(prefix)) return [];
    try {
      const entry = JSON.parse(localStorage.getItem(key) ?? '') as Entry;
      return typeof entry.at === 'number' ? [[key, entry] as const] : [];
    } catch {
      // One damaged entry must not cost the others.
      return [];
    }
  });
  return draftOf(prefix, entries);
}

/** Gives nothing when storage is blocked. */
export function readLocalDraft(prefix: string): Draft | undefined {
  try {
    return readKeys(prefix, Object.keys(localStorage));
  } catch {
    return undefined;
  }
}

export function localShelf(prefix: string): Shelf {
  return async (changes) => {
    for (const [sheet, field, entry] of entriesOf(changes)) {
      localStorage.setItem(keyOf(prefix, sheet, field), JSON.stringify(entry));
    }
  };
}

export function watchOtherTabs(
  prefix: string,
  onChanges: (changes: Draft) => void,
  signal: AbortSignal,
): void {
  addEventListener('storage', ({ key }) => onChanges(readKeys(prefix, [key])), { signal });
  // A page that comes back from the back-forward cache has missed the events in between.
  addEventListener('pageshow', ({ persisted }) => persisted && onChanges(readLocalDraft(prefix) ?? {}), {
    signal,
  });
}

// localStorage: written at once, so it outlasts a reload or a closed tab, and other tabs are notified.
import { valuesOf, type Draft, type StampedValue } from '../../core/response/draft/draft.js';
import { draftOf, keyOf } from './draft-keys.js';
import type { DraftStorage } from './storage.js';

function readKeys(prefix: string, keys: (string | null)[]): Draft {
  const entries = keys.flatMap((key) => {
    if (!key?.startsWith(prefix)) return [];
    try {
      const stamped = JSON.parse(localStorage.getItem(key) ?? '') as StampedValue;
      return typeof stamped.at === 'number' ? [[key, stamped] as const] : [];
    } catch {
      // One damaged value must not cost the others.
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

export function localDraftStorage(prefix: string): DraftStorage {
  return async (changes) => {
    for (const [entry, field, stamped] of valuesOf(changes)) {
      localStorage.setItem(keyOf(prefix, entry, field), JSON.stringify(stamped));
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

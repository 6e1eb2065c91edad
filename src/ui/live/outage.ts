// While the server is away, two browsers cannot see each other. If both write in one box, the later text must not just win.
import { valuesOf, type Draft, type DraftEntry, type Edits } from '../../core/response/draft/draft.js';
import { keepUnseenText } from '../../core/response/draft/restore.js';
import type { Session } from '../store/session.js';

export interface Outage {
  /** Gives the edits that keep both texts wherever `onDisk` holds one that was written apart from this page's. */
  joinWith: (onDisk: Draft) => Edits;
  hasEnded: () => boolean;
}

/** Starts to note what this page holds. The first `joinWith` ends the outage; another browser may reconnect later. */
export function beginOutage(store: Session['store']): Outage {
  const before = store.getState().draft;
  const seen = new Set<number>();
  const changed = new Set<string>();
  let endedAt: number | undefined;

  const unsubscribe = store.subscribe(({ draft }, earlier) => {
    for (const [name, field, stamped] of draft === earlier.draft ? [] : valuesOf(draft)) {
      if (stamped === earlier.draft[name]?.[field]) continue;
      seen.add(stamped.at);
      changed.add(`${name}/${field}`);
    }
  });

  function joinWith(onDisk: Draft): Edits {
    unsubscribe();
    endedAt ??= Date.now();
    const unseen: Record<string, DraftEntry> = {};
    for (const [name, field, stamped] of valuesOf(onDisk)) {
      if (changed.has(`${name}/${field}`) && !seen.has(stamped.at) && stamped.at <= endedAt)
        unseen[name] = { ...unseen[name], [field]: stamped };
    }
    for (const [, , { at }] of valuesOf(unseen)) seen.add(at);
    return keepUnseenText(before, store.getState().draft, unseen);
  }
  return { joinWith, hasEnded: () => endedAt !== undefined };
}

// While the server is away, two browsers cannot see each other. If both write in one box, the later text must not just win.
import {
  fieldsOf,
  isTypedField,
  joinTexts,
  valuesOf,
  type Draft,
  type Edits,
} from '../../core/response/draft/draft.js';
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
    const { draft } = store.getState();
    const edits: Edits = {};
    for (const [name, field, { at }] of valuesOf(onDisk)) {
      const isUnseen = !seen.has(at) && at > (before[name]?.[field]?.at ?? 0) && at <= endedAt;
      if (!isUnseen || !isTypedField(field) || !changed.has(`${name}/${field}`)) continue;
      edits[name] = {
        ...edits[name],
        [field]: joinTexts(fieldsOf(onDisk[name])[field], fieldsOf(draft[name])[field]),
      };
    }
    for (const [, , { at }] of valuesOf(onDisk)) seen.add(at);
    return edits;
  }
  return { joinWith, hasEnded: () => endedAt !== undefined };
}

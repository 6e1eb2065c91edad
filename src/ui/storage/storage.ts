import { merge, type Draft } from '../../core/response/draft/draft.js';

/** Writes changes to one place where a draft is kept. It rejects if they were not kept. */
export type DraftStorage = (changes: Draft) => Promise<void>;

/** What a storage failed to keep goes along with the next change, so that a later success means all of it is there. */
export function retrying(storage: DraftStorage): DraftStorage {
  let unkept: Draft = {};
  return async (changes) => {
    const batch = (unkept = merge(unkept, changes));
    await storage(batch);
    if (unkept === batch) unkept = {};
  };
}

import { merge, type Draft } from '../response/draft/draft.js';

/** Writes changes to one place where a draft is kept. It rejects if they were not kept. */
export type Shelf = (changes: Draft) => Promise<void>;

/** What a shelf failed to keep goes along with the next change, so that a later success means all of it is there. */
export function retrying(shelf: Shelf): Shelf {
  let missed: Draft = {};
  return async (changes) => {
    const batch = merge(missed, changes);
    missed = {};
    try {
      await shelf(batch);
    } catch (error) {
      missed = merge(batch, missed);
      throw error;
    }
  };
}

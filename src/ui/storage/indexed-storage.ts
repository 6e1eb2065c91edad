// IndexedDB: browsers flush localStorage only every few seconds, so this is what outlasts a killed browser.
import { openDB, type IDBPDatabase } from 'idb';
import { valuesOf, type Draft, type StampedValue } from '../../core/response/draft/draft.js';
import { draftOf, keyOf } from './draft-keys.js';
import type { DraftStorage } from './storage.js';

const STORE = 'entries';

let connection: Promise<IDBPDatabase> | undefined;

async function database(): Promise<IDBPDatabase> {
  connection ??= openDB('final-report-drafts', 1, {
    upgrade: (db) => db.createObjectStore(STORE),
    // As when the person clears the site's data.
    terminated: () => (connection = undefined),
  });
  return connection;
}

export async function readIndexedDraft(prefix: string): Promise<Draft> {
  const { store } = (await database()).transaction(STORE);
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [keys, entries] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return draftOf(
    prefix,
    keys.map((key, index) => [key as string, entries[index] as StampedValue]),
  );
}

export function indexedDraftStorage(prefix: string): DraftStorage {
  return async (changes) => {
    const transaction = (await database()).transaction(STORE, 'readwrite');
    const writes = [...valuesOf(changes)].map(async ([entry, field, stamped]) =>
      transaction.store.put(stamped, keyOf(prefix, entry, field)),
    );
    transaction.commit();
    await Promise.all([...writes, transaction.done]);
  };
}

// IndexedDB: browsers flush localStorage only every few seconds, so this is what outlasts a killed browser.
import { entriesOf, type Draft, type Entry } from '../response/draft/draft.js';
import { draftOf, keyOf } from './draft-keys.js';
import type { Shelf } from './shelf.js';

const STORE = 'entries';

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open('final-report-drafts', 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await resultOf(request);
  // As when the person clears the site's data.
  database.onclose = () => (connection = undefined);
  return database;
}

let connection: Promise<IDBDatabase> | undefined;

const database = (): Promise<IDBDatabase> => (connection ??= connect());

export async function readIndexedDraft(prefix: string): Promise<Draft> {
  const store = (await database()).transaction(STORE).objectStore(STORE);
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [keys, entries] = await Promise.all([
    resultOf(store.getAllKeys(range)),
    resultOf(store.getAll(range)),
  ]);
  return draftOf(
    prefix,
    keys.map((key, index) => [key as string, entries[index] as Entry]),
  );
}

export function indexedShelf(prefix: string): Shelf {
  return async (changes) => {
    const transaction = (await database()).transaction(STORE, 'readwrite');
    for (const [sheet, field, entry] of entriesOf(changes))
      transaction.objectStore(STORE).put(entry, keyOf(prefix, sheet, field));
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  };
}

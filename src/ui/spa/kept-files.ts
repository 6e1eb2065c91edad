// A page cannot open a picked file again by itself, so a copy is kept in the browser for a reload.
import { openDB, type IDBPDatabase } from 'idb';
import type { Opened } from './opened.js';
import { readFiles, type Given, type GivenFile } from './read-files.js';

const STORE = 'opened';
const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000;

type Kept = Pick<Opened, 'round' | 'place'> &
  Record<'report' | 'translation' | 'previous' | 'response', GivenFile[] | undefined>;

const database = async (): Promise<IDBPDatabase> =>
  openDB('final-report-opened', 1, { upgrade: (db) => db.createObjectStore(STORE) });

/** An id starts with its time, so that ids sort by age. */
const idAt = (time: number): string => time.toString(36).padStart(9, '0');

async function store(id: string, kept: Kept): Promise<void> {
  const db = await database();
  await db.put(STORE, kept, id);
  await db.delete(STORE, IDBKeyRange.upperBound(idAt(Date.now() - KEPT_FOR_MS)));
  db.close();
}

/** Gives the id at once, and stores the files meanwhile. Copies that are a week old are removed. */
export function keepFiles({ report, translation, previous, response, round, place }: Opened): string {
  const id = idAt(Date.now()) + Math.random().toString(36).slice(2, 6);
  const kept = {
    report: report.files,
    translation: translation?.files,
    previous: previous?.files,
    response: response?.files,
    round,
    place,
  };
  // Where storage is blocked or full, a reload asks for the file again.
  store(id, kept).catch(() => undefined);
  return id;
}

const readAgain = (files: GivenFile[] = []): Given => readFiles(files.map((value) => ({ ok: true, value })));

export async function readKeptFiles(id: string): Promise<Opened | undefined> {
  const kept = (await database()
    .then((db) => db.get(STORE, id).finally(() => db.close()))
    .catch(() => undefined)) as Kept | undefined;
  const [report] = readAgain(kept?.report).reports;
  if (!kept || !report) return undefined;
  return {
    ...kept,
    report,
    translation: readAgain(kept.translation).translations[0],
    previous: readAgain(kept.previous).reports[0],
    response: readAgain(kept.response).sidecars[0],
  };
}

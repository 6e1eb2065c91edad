import { existsSync, mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { lockSync } from 'proper-lockfile';
import { describeFileError } from '../files/file-fault.js';
import { readBytes } from '../files/read.js';
import { refuse, type Origin, type Result } from '../report/issue.js';
import { decodeText } from '../report/read-json.js';
import { realPathOf } from './project-path.js';
import { writeOutput } from './write-output.js';

/** A lock that nobody has refreshed for this long was left by a killed process. */
const STALE_MS = 5000;
const PATIENCE_MS = 60_000;
const BOM = '\uFEFF';

function tryLock(path: string): (() => void) | undefined {
  const options = { realpath: false, stale: STALE_MS };
  try {
    // Two waiters that both found a stale lock would each remove it, the second one removing the
    // first one's new lock. So they try one at a time.
    const leave = lockSync(`${path}.queue`, options);
    try {
      return lockSync(path, options);
    } finally {
      leave();
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOCKED') return undefined;
    throw error;
  }
}

async function lock(path: string): Promise<(() => void) | undefined> {
  for (const start = performance.now(); performance.now() - start < PATIENCE_MS;) {
    const release = tryLock(path);
    if (release) return release;
    await delay(10 + Math.random() * 60);
  }
  return undefined;
}

/** Given the file's text (none if it does not exist): its new text, and what to hand back to the caller. */
export type Change<T> = (current: string | undefined) => Result<{ text: string; result: T }>;

function update<T>(path: string, origin: Origin, change: Change<T>): Result<T> {
  const bytes = existsSync(path) ? readBytes(path, origin) : undefined;
  const current = bytes?.ok ? decodeText(bytes.value, origin) : bytes;
  if (current && !current.ok) return current;
  const changed = change(current?.value);
  if (!changed.ok) return changed;
  const { text, result } = changed.value;
  if (text === current?.value) return { ok: true, value: result };
  // Decoding dropped the BOM, which is the user's to keep.
  const hadBom = bytes?.ok && bytes.value.toString('utf8', 0, 3) === BOM;
  const written = writeOutput({ ...origin, path }, hadBom ? BOM + text : text);
  return written.ok ? { ok: true, value: result } : written;
}

/** Reads, changes and atomically replaces a file while no other process does. A refusal writes nothing. */
export async function updateLocked<T>(path: string, origin: Origin, change: Change<T>): Promise<Result<T>> {
  let release: (() => void) | undefined;
  try {
    const file = realPathOf(resolve(path));
    mkdirSync(dirname(file), { recursive: true });
    release = await lock(file);
    if (!release)
      return refuse(origin, '', 'cannot be written: another process has kept it locked for a minute');
    return update(file, origin, change);
  } catch (error) {
    return refuse(origin, '', `cannot be written: ${describeFileError(error)}`);
  } finally {
    release?.();
  }
}

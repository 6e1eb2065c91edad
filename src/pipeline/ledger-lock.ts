import { existsSync, mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { lockSync } from 'proper-lockfile';
import { sync as writeAtomic } from 'write-file-atomic';
import { refuse, type Origin, type Result } from '../report/issue.js';
import { readText } from './input-files.js';
import { realPathOf } from './project-path.js';

/** A lock that nobody has refreshed for this long was left by a killed process. */
const STALE_MS = 5000;
const PATIENCE_MS = 60_000;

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

async function lock(path: string): Promise<() => void> {
  for (const start = performance.now(); performance.now() - start < PATIENCE_MS;) {
    const release = tryLock(path);
    if (release) return release;
    await delay(10 + Math.random() * 60);
  }
  throw new Error(`another process has held ${path}.lock for a minute`);
}

/** Given the file's text (none if it does not exist): its new text, and what to hand back to the caller. */
export type Change<T> = (current: string | undefined) => Result<{ text: string; result: T }>;

/** Reads, changes and atomically replaces a file while no other process does. A refusal writes nothing. */
export async function updateLocked<T>(path: string, origin: Origin, change: Change<T>): Promise<Result<T>> {
  let release: (() => void) | undefined;
  try {
    const file = realPathOf(resolve(path));
    mkdirSync(dirname(file), { recursive: true });
    release = await lock(file);
    const current = existsSync(file) ? readText(file, origin) : { ok: true as const, value: undefined };
    if (!current.ok) return current;
    const changed = change(current.value);
    if (!changed.ok) return changed;
    if (changed.value.text !== current.value) writeAtomic(file, changed.value.text);
    return { ok: true, value: changed.value.result };
  } catch (error) {
    return refuse(origin, '', `cannot be written: ${(error as Error).message}`);
  } finally {
    release?.();
  }
}

import { setTimeout as delay } from 'node:timers/promises';
import { lockSync } from 'proper-lockfile';
import { refuse, type Origin, type Result } from '../../core/json/issue.js';
import { describeFileError } from './file-fault.js';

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

/** Does `work` while no other process works on the file. `prepare` makes its folder, and gives its path. */
export async function withLock<T>(
  origin: Origin,
  prepare: () => string,
  work: (path: string) => Result<T>,
): Promise<Result<T>> {
  let release: (() => void) | undefined;
  try {
    const path = prepare();
    for (const start = performance.now(); performance.now() - start < PATIENCE_MS;) {
      release = tryLock(path);
      if (release) return work(path);
      await delay(10 + Math.random() * 60);
    }
    return refuse(origin, '', 'cannot be written: another process has kept it locked for a minute');
  } catch (error) {
    return refuse(origin, '', `cannot be written: ${describeFileError(error)}`);
  } finally {
    release?.();
  }
}

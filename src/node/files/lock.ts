import { setTimeout as delay } from 'node:timers/promises';
import { refuse, type Origin, type Result } from '../../core/json/issue.js';
import { describeFileError } from './file-fault.js';

const PATIENCE_MS = 60_000;

/** Does `work` while no other process works on the file. `prepare` makes its folder, and gives its path. */
export async function withLock<T>(
  origin: Origin,
  prepare: () => string,
  work: (path: string) => Result<T>,
): Promise<Result<T>> {
  // Loaded at the first write, so that neither a first page nor a command that only reads waits for it.
  const { tryLock, whileRefreshing } = await import('./lock-file.js');
  let release: (() => void) | undefined;
  try {
    const path = prepare();
    for (const start = performance.now(); performance.now() - start < PATIENCE_MS;) {
      release = tryLock(path);
      if (release) return whileRefreshing(path, work);
      await delay(10 + Math.random() * 60);
    }
    return refuse(origin, '', 'cannot be written: another process has kept it locked for a minute');
  } catch (error) {
    return refuse(origin, '', `cannot be written: ${describeFileError(error)}`);
  } finally {
    release?.();
  }
}

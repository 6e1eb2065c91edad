import { readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeAtomic, type Content } from '../files/write.js';
import type { Result } from '../report/issue.js';
import type { RunFile } from './manifest.js';

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** Removes the temporary files of writers that were killed before they could rename them. */
export function sweepBeside(path: string): void {
  const folder = dirname(path);
  for (const name of readdirSync(folder)) {
    const pid = /^\.final-report-(\d+)\.tmp$/.exec(name)?.[1];
    if (pid && hasEnded(Number(pid))) rmSync(join(folder, name), { force: true });
  }
}

/** Writes one of a run's files atomically, and leaves no trace of an earlier attempt that was killed. */
export function writeOutput(file: RunFile, content: Content): Result<string> {
  const written = writeAtomic(file.path, content, file);
  if (written.ok) sweepBeside(file.path);
  return written;
}

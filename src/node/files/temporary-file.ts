import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const swept = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** This process's own temporary file in a folder. Those that killed processes left there are removed. */
export function temporaryFileIn(folder: string): string {
  for (const name of swept.has(folder) ? [] : readdirSync(folder)) {
    const pid = /^\.final-report-(\d+)\.tmp$/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) rmSync(join(folder, name), { force: true });
  }
  swept.add(folder);
  return join(folder, `.final-report-${process.pid}.tmp`);
}

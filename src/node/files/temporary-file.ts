import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readlinkSync, rmSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { sha256Of } from './sha256.js';

const TEMPORARY = /^\.final-report-(?:([\da-f]{8})-(\d+)-[\da-f]+|\d+)\.tmp$/;
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;
const PID_NAMESPACE = '/proc/self/ns/pid';

const swept = new Set<string>();
let ownHost: string | undefined;

/** Names this machine or container. A process id means something only within one. */
function hostId(): string {
  ownHost ??= sha256Of(hostname() + (existsSync(PID_NAMESPACE) ? readlinkSync(PID_NAMESPACE) : '')).slice(
    0,
    8,
  );
  return ownHost;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes the temporary files that killed processes left. Those of another host are known only by their age. */
function sweep(folder: string): void {
  for (const name of readdirSync(folder)) {
    const [isOurs, host, pid] = TEMPORARY.exec(name) ?? [];
    const path = join(folder, name);
    const stats = isOurs && statSync(path, { throwIfNoEntry: false });
    if (!stats) continue;
    const isAbandoned =
      host === hostId() ? !isRunning(Number(pid)) : Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS;
    if (isAbandoned) rmSync(path, { force: true });
  }
}

/** A path in a folder that no other write uses. */
export function temporaryFileIn(folder: string): string {
  if (!swept.has(folder)) sweep(folder);
  swept.add(folder);
  return join(folder, `.final-report-${hostId()}-${process.pid}-${randomBytes(6).toString('hex')}.tmp`);
}

// The same files get the same address at every launch, so that an open tab and the browser's storage outlast a restart.
import { createHmac, randomBytes } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, readFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { userOrigin } from '../../core/response/read-sidecar.js';
import { isSystemError } from '../files/file-fault.js';
import { sha256Of } from '../files/sha256.js';
import { writeAtomic } from '../files/write.js';

/** Above the ports that browsers block, and below those that systems hand out to clients. */
const FIRST_PORT = 20_000;
const PORT_COUNT = 12_000;
const ATTEMPTS = 4;

/** The ports to try for what `identity` names, in order. The last is any free one. They are no secret. */
export function portsFor(identity: string): number[] {
  const hash = Buffer.from(sha256Of(`${homedir()}\n${identity}`), 'hex');
  const ports = Array.from(
    { length: ATTEMPTS },
    (_, n) => FIRST_PORT + (hash.readUInt32BE(4 * n) % PORT_COUNT),
  );
  return [...ports, 0];
}

/** Windows has no user ids, and gives each user a temporary folder of their own. */
function isPrivate(folder: string, uid: number | undefined): boolean {
  const stats = lstatSync(folder);
  return stats.isDirectory() && (uid === undefined || (stats.uid === uid && (stats.mode & 0o077) === 0));
}

/** This user's secret. If it cannot be kept from other users, it is new at each launch, and so is the address. */
function secretKey(): Buffer {
  const fresh = randomBytes(32);
  const uid = process.getuid?.();
  const folder = join(tmpdir(), `final-report-${uid ?? 'user'}`);
  const path = join(folder, 'key');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (!isPrivate(folder, uid)) return fresh;
    const stored = existsSync(path) ? readFileSync(path) : undefined;
    if (stored?.length === fresh.length) return stored;
    writeAtomic(path, fresh, userOrigin(path));
  } catch (error) {
    if (!isSystemError(error)) throw error;
  }
  return fresh;
}

/** The secret part of the address. It depends on the port, so a program on another port cannot relay its proof. */
export function tokenFor(identity: string, port: number): string {
  return createHmac('sha256', secretKey()).update(`${port}\n${identity}`).digest('hex').slice(0, 32);
}

import { Worker } from 'node:worker_threads';
import { lockSync } from 'proper-lockfile';

/** A lock that nobody has refreshed for this long was left by a killed process. */
const STALE_MS = 5000;
const REFRESH_MS = 500;

// proper-lockfile refreshes a lock from a timer, which cannot fire while the work holds this thread, as a slow disk
// can for many seconds. So another thread does it. The work is synchronous, so at most one lock is held at a time.
const REFRESHER = `
const { utimes } = require('node:fs');
let timer;
require('node:worker_threads').parentPort.on('message', (lock) => {
  clearInterval(timer);
  if (lock) timer = setInterval(() => utimes(lock, new Date(), new Date(), () => {}), ${REFRESH_MS});
});`;

let refresher: Worker | undefined;

function startRefresher(): Worker {
  // The thread loads none of this process's preloaded modules, and is not piped into its output.
  const worker = new Worker(REFRESHER, { eval: true, execArgv: [], env: {}, stdout: true, stderr: true });
  worker.unref();
  return worker;
}

export function tryLock(path: string): (() => void) | undefined {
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

export function whileRefreshing<T>(path: string, work: (path: string) => T): T {
  refresher ??= startRefresher();
  refresher.postMessage(`${path}.lock`);
  try {
    return work(path);
  } finally {
    refresher.postMessage(null);
  }
}

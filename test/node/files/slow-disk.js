// Preloaded into the command. Each fsync blocks the main thread for FSYNC_MS, and a rename first fails RENAME_FAILURES times.
import fs from 'node:fs';

const { fsyncSync, renameSync } = fs;
let failures = Number(process.env.RENAME_FAILURES ?? 0);

fs.fsyncSync = (file) => {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Number(process.env.FSYNC_MS ?? 0));
  fsyncSync(file);
};

fs.renameSync = (from, to) => {
  if (failures-- > 0) throw Object.assign(new Error('EPERM'), { code: 'EPERM', syscall: 'rename' });
  renameSync(from, to);
};

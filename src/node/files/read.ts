import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { refuse, type Origin, type Result } from '../../core/json/issue.js';
import { MAX_BYTES, TOO_LARGE } from '../../core/json/limits.js';
import { readJson } from '../../core/json/read-json.js';
import { describeFileError } from './file-fault.js';

const HEAD_BYTES = 2048;

function reading<T>(origin: Origin, read: () => Result<T>): Result<T> {
  try {
    return read();
  } catch (error) {
    return refuse(origin, '', `cannot be read: ${describeFileError(error)}`);
  }
}

export function readBytes(path: string, origin: Origin): Result<Buffer> {
  return reading(origin, () =>
    statSync(path).size > MAX_BYTES ? refuse(origin, '', TOO_LARGE) : { ok: true, value: readFileSync(path) },
  );
}

/** The start of a file that may be very large. */
export function readHead(path: string, origin: Origin): Result<string> {
  return reading(origin, () => {
    const head = Buffer.alloc(HEAD_BYTES);
    const file = openSync(path, 'r');
    try {
      return { ok: true, value: new TextDecoder().decode(head.subarray(0, readSync(file, head))) };
    } finally {
      closeSync(file);
    }
  });
}

export function readJsonFile(path: string, origin: Origin): Result<unknown> {
  const bytes = readBytes(path, origin);
  return bytes.ok ? readJson(bytes.value, origin) : bytes;
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

import { existsSync, mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { withLock } from '../files/lock.js';
import { readBytes } from '../files/read.js';
import type { Origin, Result } from '../../core/json/issue.js';
import { decodeText } from '../../core/json/read-text.js';
import { realPathOf } from './project-path.js';
import { writeRunFile } from '../files/write.js';

const BOM = '\uFEFF';

/** Given the file's text (none if it does not exist): its new text, and what to hand back to the caller. */
export type Change<T> = (current: string | undefined) => Result<{ text: string; result: T }>;

function update<T>(path: string, origin: Origin, change: Change<T>): Result<T> {
  const bytes = existsSync(path) ? readBytes(path, origin) : undefined;
  const current = bytes?.ok ? decodeText(bytes.value, origin) : bytes;
  if (current && !current.ok) return current;
  const changed = change(current?.value);
  if (!changed.ok) return changed;
  const { text, result } = changed.value;
  if (text === current?.value) return { ok: true, value: result };
  // Decoding dropped the BOM, which is the user's to keep.
  const hadBom = bytes?.ok && bytes.value.toString('utf8', 0, 3) === BOM;
  const written = writeRunFile({ ...origin, path }, hadBom ? BOM + text : text);
  return written.ok ? { ok: true, value: result } : written;
}

/** Reads, changes and atomically replaces a file while no other process does. A refusal writes nothing. */
export function updateLocked<T>(path: string, origin: Origin, change: Change<T>): Promise<Result<T>> {
  function prepare(): string {
    const file = realPathOf(resolve(path));
    mkdirSync(dirname(file), { recursive: true });
    return file;
  }
  return withLock(origin, prepare, (file) => update(file, origin, change));
}

import {
  closeSync,
  existsSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { refuse, type Origin, type Result } from '../../core/json/issue.js';
import { describeFileError } from './file-fault.js';
import { isFolder } from './read.js';
import { temporaryFileIn } from './temporary-file.js';

/** A whole file, or its text piece by piece. */
export type Content = string | Uint8Array | Iterable<string>;

const RETRY_PAUSES_MS = [10, 20, 50, 100, 200, 400, 800];
const PASSING_ERRORS: unknown[] = ['EPERM', 'EACCES', 'EBUSY'];

/** On Windows, a virus scanner or an indexer that has the file open for a moment makes a rename fail. */
function renamePatiently(from: string, to: string): void {
  for (const pause of RETRY_PAUSES_MS) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!PASSING_ERRORS.includes((error as NodeJS.ErrnoException).code)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  renameSync(from, to);
}

// write-file-atomic is not used: it takes no pieces, and it misses the short write that a disk gives
// as it fills up, so it would put a cut-off file in place of the old one.
function replaceFile(target: string, content: Content): void {
  const temporary = temporaryFileIn(dirname(target));
  const mode = statSync(target, { throwIfNoEntry: false })?.mode;
  const file = openSync(temporary, 'wx', mode);
  try {
    try {
      // The umask narrows the mode that a file is created with.
      if (mode !== undefined && fstatSync(file).mode !== mode) fchmodSync(file, mode);
      const pieces = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
      for (const piece of pieces) writeFileSync(file, piece);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renamePatiently(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Writes the whole file, or leaves the old one as it was. Makes missing folders. Gives the path. */
export function writeAtomic(path: string, content: Content, origin: Origin): Result<string> {
  try {
    // Renaming over a device, such as /dev/null, would replace the device itself.
    if (existsSync(path) && !statSync(path).isFile() && !isFolder(path))
      return refuse(origin, '', 'cannot be written: it is not an ordinary file');
    mkdirSync(dirname(path), { recursive: true });
    replaceFile(existsSync(path) ? realpathSync(path) : path, content);
    return { ok: true, value: path };
  } catch (error) {
    return refuse(origin, '', `cannot be written: ${describeFileError(error)}`);
  }
}

/** Writes a file that carries its own owner, as the files of a run do. */
export function writeRunFile(file: Origin & { path: string }, content: Content): Result<string> {
  return writeAtomic(file.path, content, file);
}

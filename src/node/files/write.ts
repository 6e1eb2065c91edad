import {
  closeSync,
  existsSync,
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

// write-file-atomic is not used: it takes no pieces, and it misses the short write that a disk gives
// as it fills up, so it would put a cut-off file in place of the old one.
function replaceFile(target: string, content: Content): void {
  const temporary = temporaryFileIn(dirname(target));
  const file = openSync(temporary, 'w', statSync(target, { throwIfNoEntry: false })?.mode);
  try {
    try {
      const pieces = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
      for (const piece of pieces) writeFileSync(file, piece);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(temporary, target);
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

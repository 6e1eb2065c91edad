import { writeAtomic, type Content } from '../files/write.js';
import type { Result } from '../report/issue.js';
import type { RunFile } from './manifest.js';

/** Writes one of a run's files atomically. A fault goes to the file's owner. */
export function writeOutput(file: RunFile, content: Content): Result<string> {
  return writeAtomic(file.path, content, file);
}

import { existsSync } from 'node:fs';
import { GENERATOR_MARK } from '../../core/report/file-names.js';
import { refuse, type Origin, type Result } from '../../core/json/issue.js';
import { readHead } from './read.js';
import { writeAtomic, type Content } from './write.js';

/** The mark opens the file, so that a report's own text cannot stand in for it. */
const MARKED = new RegExp(`^(?:<!doctype html>\\s*)?<!-- ${GENERATOR_MARK}`, 'i');

/** Writes a page or a reading copy. okstra writes files of the same names, so only ours are replaced unasked. */
export function writeView(path: string, content: Content, force = false): Result<string> {
  const origin: Origin = { owner: 'report-assembly', artifactPath: path };
  if (!force && existsSync(path)) {
    const head = readHead(path, origin);
    if (!head.ok) return head;
    if (!MARKED.test(head.value)) {
      const reason =
        'was not written by final-report-viewer (okstra writes files of the same names); pass --force to replace it';
      return refuse(origin, '', reason);
    }
  }
  return writeAtomic(path, content, origin);
}

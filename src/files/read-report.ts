import type { Result } from '../report/issue.js';
import { loadReport, type Report } from '../report/load.js';
import { recordOrigin } from '../report/owners.js';
import { readBytes } from './read.js';
import { sha256Of } from './sha256.js';

export function readReport(path: string): Result<Report> {
  const bytes = readBytes(path, recordOrigin(path));
  return bytes.ok ? loadReport(bytes.value, path, sha256Of) : bytes;
}

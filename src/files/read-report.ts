import type { Result } from '../report/issue.js';
import { loadReport, type Report } from '../report/load.js';
import { recordOrigin } from '../report/owners.js';
import { readBytes, sha256Of } from './read.js';

export function readReport(path: string): Result<Report> {
  const bytes = readBytes(path, recordOrigin(path));
  return bytes.ok ? loadReport(bytes.value, path, sha256Of) : bytes;
}

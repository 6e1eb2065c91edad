import type { Result } from '../../core/json/issue.js';
import { loadReport, type Report } from '../../core/report/load.js';
import { recordOrigin } from '../../core/report/owners.js';
import { readBytes } from './read.js';
import { sha256Of } from './sha256.js';

export function readReport(path: string): Result<Report> {
  const bytes = readBytes(path, recordOrigin(path));
  return bytes.ok ? loadReport(bytes.value, path, sha256Of) : bytes;
}

import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isFolder, readBytes, readHead } from '../../files/read.js';
import { sha256Of } from '../../files/sha256.js';
import { responsesFolderFor } from '../../files/response-files.js';
import { historyPathOf } from '../../files/earlier-record.js';
import { refuse, type Result } from '../../../core/json/issue.js';
import { loadReport, type Report } from '../../../core/report/load.js';
import { recordFileOf, runFile, type Run, type RunFile } from '../manifest.js';
import { writeRunFile } from '../../files/write.js';
import type { Assembled } from './assemble.js';

/** By its text alone, so that a sidecar with a typing error in it does not cost the person their approval. */
function isNamedBySidecar(file: RunFile, sha256: string): boolean {
  const folder = responsesFolderFor(file.path);
  return [folder, join(folder, '.history')].filter(isFolder).some((place) =>
    readdirSync(place).some((name) => {
      const head = readHead(join(place, name), file);
      return head.ok && head.value.includes(sha256);
    }),
  );
}

function reasonToKeep(old: Result<Report>, report: Report, force: boolean): string | undefined {
  if (old.ok && old.value.record.schemaVersion === '2.0')
    return 'is a contract 2.0 record, which is never rewritten';
  if (force) return undefined;
  if (!old.ok) return 'is not a report that opens; pass --force to replace it (a copy is kept in .history/)';
  const { taskKey, taskType, seq } = old.value;
  if (taskKey === report.taskKey && taskType === report.taskType && seq === report.seq) return undefined;
  return `is the record of another run (${taskKey}, ${taskType} ${seq}); pass --force to replace it (a copy is kept in .history/)`;
}

/** Puts the record in place in one atomic write. Gives what was done, in words. */
export function publish(run: Run, { report, bytes }: Assembled, force: boolean): Result<string> {
  const file = recordFileOf(run);
  let note = '';
  if (existsSync(file.path)) {
    const old = readBytes(file.path, file);
    if (!old.ok) return old;
    if (old.value.equals(bytes)) return { ok: true, value: `${file.artifactPath} is up to date` };

    const oldReport = loadReport(old.value, file.path, sha256Of);
    const reason = reasonToKeep(oldReport, report, force);
    if (reason) return refuse(file, '', reason);

    const sha256 = sha256Of(old.value);
    if (reasonToKeep(oldReport, report, false) || isNamedBySidecar(file, sha256)) {
      const copy = runFile(run, historyPathOf(file.path, sha256), file.owner);
      const kept = writeRunFile(copy, old.value);
      if (!kept.ok) return kept;
      note = '; the one before it is kept in .history/';
    }
  }
  const written = writeRunFile(file, bytes);
  return written.ok ? { ok: true, value: `published ${file.artifactPath}${note}` } : written;
}

import { basename, extname } from 'node:path';
import { readBytes } from '../../files/read.js';
import { sha256Of } from '../../files/sha256.js';
import type { TeamState } from '../../../core/generated/team-state.js';
import { validate as validateTeam } from '../../../core/generated/team-state.validate.js';
import { quoteValue, refuse, type Result } from '../../../core/json/issue.js';
import { REPORT_WRITER } from '../../../core/report/owners.js';
import { readChecked } from '../input-files.js';
import { fileInRun, fileOf, requiredFileOf, runFile, runTag, type Run, type RunFile } from '../manifest.js';
import { resolveInside } from '../project-path.js';
import { writeRunFile } from '../../files/write.js';

/** The three files that the report writer may write. */
export interface WriterFiles {
  narrative: RunFile;
  pointer: RunFile;
  audit: RunFile;
}

/** Copies a narrative aside before it is overwritten. Equal attempts share one copy. */
export function keepAttempt(run: Run, narrative: RunFile): Result<RunFile> {
  const bytes = readBytes(narrative.path, narrative);
  if (!bytes.ok) return bytes;
  const stem = basename(narrative.path, extname(narrative.path));
  const copy = fileInRun(
    run,
    `worker-results/${stem}.pre-${sha256Of(bytes.value).slice(0, 12)}.md`,
    REPORT_WRITER,
  );
  const written = writeRunFile(copy, bytes.value);
  return written.ok ? { ok: true, value: copy } : written;
}

export function readTeam(run: Run): Result<{ file: RunFile; workers: TeamState['workers'] }> {
  const file = requiredFileOf(run, 'teamStatePath');
  if (!file.ok) return file;
  const team = readChecked(file.value.path, validateTeam, file.value);
  return team.ok ? { ok: true, value: { file: file.value, workers: team.value.workers } } : team;
}

export function isReportWriter({ worker, role }: TeamState['workers'][number]): boolean {
  return worker === REPORT_WRITER || role === REPORT_WRITER;
}

/** The roster's row is completed by its own file, so the pointer record has to be that file. */
export function pointerFileOf(run: Run, narrative: RunFile): Result<RunFile> {
  const team = readTeam(run);
  if (!team.ok) return team;
  const { file, workers } = team.value;
  const named = fileOf(run, 'workerResultPath');
  const index = workers.findIndex(isReportWriter);
  const listed = workers[index]?.resultPath;
  const fieldPath = `workers[${index}].resultPath`;
  const path = listed === undefined ? undefined : resolveInside(run.root, listed, file, fieldPath);
  if (path && !path.ok) return path;
  if (!path || path.value === narrative.path)
    return {
      ok: true,
      value: named ?? fileInRun(run, `worker-results/report-writer-${runTag(run)}.json`, REPORT_WRITER),
    };
  if (!named || named.path === path.value)
    return { ok: true, value: runFile(run, path.value, REPORT_WRITER) };
  return refuse(
    file,
    fieldPath,
    `is ${quoteValue(listed)}, but the manifest's workerResultPath is ${quoteValue(named.artifactPath)}`,
  );
}

export function auditFileOf(run: Run): RunFile {
  return (
    fileOf(run, 'auditSidecarPath') ??
    fileInRun(run, `worker-results/report-writer-audit-${runTag(run)}.md`, REPORT_WRITER)
  );
}

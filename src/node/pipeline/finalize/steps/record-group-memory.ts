import { basename, dirname, join } from 'node:path';
import { sha256Of } from '../../../files/sha256.js';
import { writeRunFile } from '../../../files/write.js';
import { entryOf } from '../../group-memory/entry.js';
import { withEntry } from '../../group-memory/region.js';
import { updateLocked } from '../../ledger-lock.js';
import { fileOf, recordFileOf, runFile } from '../../manifest.js';
import type { RunJob } from '../job.js';
import { nextPhaseOf } from '../next-phase.js';
import { NOT_VALIDATED, validatedReport } from '../run-status.js';
import { done, failed, skipped, type StepOutcome } from '../step.js';

export async function recordGroupMemory(job: RunJob): Promise<StepOutcome> {
  const { run } = job;
  const file = fileOf(run, 'groupContextPath');
  if (!file) return skipped('the manifest has no groupContextPath');
  const report = await validatedReport(job);
  if (!report) return skipped(NOT_VALIDATED);

  const entry = entryOf(report, recordFileOf(run).artifactPath, await nextPhaseOf(job.subject));
  // The group's other tasks write this file too.
  const written = await updateLocked(file.path, file, (current = '') => {
    const update = withEntry(current, entry, run.manifest.groupStartOrder, file);
    if (!update.ok) return update;
    const { text, displaces } = update.value;
    const result = text === current ? `${file.artifactPath} is up to date` : `wrote ${file.artifactPath}`;
    if (!displaces) return { ok: true, value: { text, result } };

    const copyName = `${sha256Of(current).slice(0, 12)}-${basename(file.path)}`;
    const copy = runFile(run, join(dirname(file.path), '.history', copyName), file.owner);
    const kept = writeRunFile(copy, current);
    const remark = `any lines typed in its region now follow it, and the earlier file is ${copy.artifactPath}`;
    return kept.ok ? { ok: true, value: { text, result: `${result}; ${remark}` } } : kept;
  });
  return written.ok ? done(written.value) : failed(written.issues);
}

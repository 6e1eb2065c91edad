import { entryOf } from '../../group-memory/entry.js';
import { withEntry } from '../../group-memory/region.js';
import { updateLocked } from '../../ledger-lock.js';
import { fileOf, recordFileOf } from '../../manifest.js';
import type { RunJob } from '../job.js';
import { NOT_VALIDATED, validatedReport } from '../run-status.js';
import { done, failed, skipped, type StepOutcome } from '../step.js';

export async function recordGroupMemory(job: RunJob): Promise<StepOutcome> {
  const { run } = job;
  const file = fileOf(run, 'groupContextPath');
  if (!file) return skipped('the manifest has no groupContextPath');
  const report = await validatedReport(job);
  if (!report) return skipped(NOT_VALIDATED);

  const entry = entryOf(report, recordFileOf(run).artifactPath);
  // The group's other tasks write this file too.
  const written = await updateLocked(file.path, file, (current = '') => {
    const text = withEntry(current, entry, run.manifest.groupStartOrder, file);
    return text.ok ? { ok: true, value: { text: text.value, result: text.value !== current } } : text;
  });
  if (!written.ok) return failed(written.issues);
  return done(written.value ? `wrote ${file.artifactPath}` : `${file.artifactPath} is up to date`);
}

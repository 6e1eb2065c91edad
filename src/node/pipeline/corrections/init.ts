import { existsSync } from 'node:fs';
import { readBytes } from '../../files/read.js';
import { sha256Of } from '../../files/sha256.js';
import type { Correction } from '../../../core/generated/report-writer-corrections-v1.0.js';
import type { Result } from '../../../core/json/issue.js';
import { REPORT_WRITER } from '../../../core/report/owners.js';
import { LEAD } from '../decisions/ledger.js';
import { jsonText } from '../input-files.js';
import { fileInRun, narrativeFileOf, runTag, type Run, type RunFile } from '../manifest.js';
import { writeRunFile } from '../../files/write.js';
import { readNarrative } from '../narrative/read.js';

/** Keeps a copy of the narrative and starts a ledger for it, under the next free attempt number. */
export function initCorrections(run: Run, corrections: readonly Correction[] = []): Result<RunFile> {
  const live = narrativeFileOf(run);
  if (!live.ok) return live;
  const bytes = readBytes(live.value.path, live.value);
  if (!bytes.ok) return bytes;
  const narrative = readNarrative(live.value);
  if (!narrative.ok) return narrative;

  for (let attempt = 1; ; attempt++) {
    const copy = fileInRun(
      run,
      `worker-results/report-writer-narrative-a${attempt}-${runTag(run)}.md`,
      REPORT_WRITER,
    );
    const file = fileInRun(run, `state/report-writer-corrections-${runTag(run)}-a${attempt}.json`, LEAD);
    if (existsSync(copy.path) || existsSync(file.path)) continue;
    const ledger = {
      baseNarrativePath: copy.artifactPath,
      baseNarrativeSha256: sha256Of(bytes.value),
      corrections,
    };
    const kept = writeRunFile(copy, bytes.value);
    const written = kept.ok ? writeRunFile(file, jsonText(ledger)) : kept;
    return written.ok ? { ok: true, value: file } : written;
  }
}

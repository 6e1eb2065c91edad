import { existsSync, readFileSync, rmSync } from 'node:fs';
import { warning, type Issue, type Result } from '../../../core/json/issue.js';
import type { Run, RunFile } from '../manifest.js';
import { ENDING_SIGNALS } from '../worker.js';
import { writeRunFile } from '../../files/write.js';
import { keepAttempt } from './files.js';

/**
 * The writer writes in place. If `work` fails or is interrupted, the narrative is put back as it was,
 * and what the writer left is kept aside.
 */
export async function guardNarrative<T>(
  run: Run,
  narrative: RunFile,
  work: () => Promise<Result<T>>,
): Promise<Result<T>> {
  const read = (): Buffer | undefined =>
    existsSync(narrative.path) ? readFileSync(narrative.path) : undefined;
  const before = read();

  function restore(): Issue[] {
    const left = read();
    if (left && before?.equals(left)) return [];
    const copy = left && keepAttempt(run, narrative);
    if (copy && !copy.ok) return copy.issues;
    const restored = before ? writeRunFile(narrative, before) : void rmSync(narrative.path, { force: true });
    if (restored && !restored.ok) return restored.issues;
    return copy
      ? [warning(narrative, '', `is as it was; what the writer left is kept at ${copy.value.artifactPath}`)]
      : [];
  }

  // The worker runner's own listener comes after this one, and ends the process.
  for (const signal of ENDING_SIGNALS) process.once(signal, restore);
  const result = await work();
  for (const signal of ENDING_SIGNALS) process.off(signal, restore);
  return result.ok ? result : { ok: false, issues: [...result.issues, ...restore()] };
}

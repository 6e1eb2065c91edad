import { readHead } from '../../../files/read.js';
import { validate } from '../../../../core/generated/team-state.validate.js';
import type { TeamState } from '../../../../core/generated/team-state.js';
import { readText } from '../../input-files.js';
import { editJsonFile } from '../../json-edit.js';
import { fileOf, type Run } from '../../manifest.js';
import { resolveInside } from '../../project-path.js';
import { totalUsage, usageIn } from '../../usage.js';
import type { RunJob } from '../job.js';
import { counted, done, failed, skipped, type StepOutcome } from '../step.js';

/** A worker that another program ran may have left its usage in its result file. */
function withReportedUsage(run: Run, { workers }: TeamState): TeamState['workers'] {
  return workers.map((row) => {
    if (row.usage || row.status !== 'completed' || row.resultPath === undefined) return row;
    const path = resolveInside(run.root, row.resultPath, run.manifestFile, '');
    const text = path.ok ? readText(path.value, run.manifestFile) : path;
    const usage = text.ok ? usageIn(text.value) : undefined;
    return usage ? { ...row, usage } : row;
  });
}

export async function totalTokenUsage({ run }: RunJob): Promise<StepOutcome> {
  const file = fileOf(run, 'teamStatePath');
  if (!file) return skipped('the manifest has no teamStatePath');
  // Locking a file that is not there would make its folders.
  const present = readHead(file.path, file);
  if (!present.ok) return failed(present.issues, `paths start at the project root, ${run.root}`);

  const team = await editJsonFile(file, validate, (current) => {
    const workers = withReportedUsage(run, current);
    return [
      [['workers'], workers],
      [['usageTotal'], totalUsage({ workers })],
    ];
  });
  if (!team.ok) return failed(team.issues);
  const { totalTokens, costUsd } = totalUsage({ workers: withReportedUsage(run, team.value) });
  const parts = [
    counted(team.value.workers.length, 'worker'),
    totalTokens === undefined ? 'no tokens reported' : counted(totalTokens, 'token'),
    costUsd !== undefined && `$${costUsd.toFixed(2)}`,
  ];
  return done(parts.filter(Boolean).join(', '));
}

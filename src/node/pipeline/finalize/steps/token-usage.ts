import { readHead } from '../../../files/read.js';
import { validate } from '../../../../core/generated/team-state.validate.js';
import { editJsonFile } from '../../json-edit.js';
import { fileOf } from '../../manifest.js';
import { totalUsage } from '../../usage.js';
import type { RunJob } from '../job.js';
import { counted, done, failed, skipped, type StepOutcome } from '../step.js';

export async function totalTokenUsage({ run }: RunJob): Promise<StepOutcome> {
  const file = fileOf(run, 'teamStatePath');
  if (!file) return skipped('the manifest has no teamStatePath');
  // Locking a file that is not there would make its folders.
  const present = readHead(file.path, file);
  if (!present.ok) return failed(present.issues, `paths start at the project root, ${run.root}`);

  const team = await editJsonFile(file, validate, (current) => [[['usageTotal'], totalUsage(current)]]);
  if (!team.ok) return failed(team.issues);
  const { totalTokens, costUsd } = totalUsage(team.value);
  const parts = [
    counted(team.value.workers.length, 'worker'),
    totalTokens === undefined ? 'no tokens reported' : counted(totalTokens, 'token'),
    costUsd !== undefined && `$${costUsd.toFixed(2)}`,
  ];
  return done(parts.filter(Boolean).join(', '));
}

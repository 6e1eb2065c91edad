import { dirname, join } from 'node:path';
import { responsesFolderFor } from '../../../files/response-files.js';
import { fileOf, runFile } from '../../manifest.js';
import { followUpsOf } from '../../follow-ups/follow-up.js';
import { spawnTasks } from '../../follow-ups/task-folders.js';
import type { RunJob } from '../job.js';
import { counted, done, failed, skipped, type StepOutcome } from '../step.js';

export async function spawnFollowUps({ run, subject }: RunJob): Promise<StepOutcome> {
  const report = await subject.soundReport();
  if (!report) return skipped('the record does not pass');
  const followUps = followUpsOf(report);
  if (!followUps.length) return done('the report has no follow-up task');

  const besideResponses = join(dirname(responsesFolderFor(report.path)), 'follow-ups');
  const folder = fileOf(run, 'followUpsPath') ?? runFile(run, besideResponses, 'lead');
  const spawned = await spawnTasks(run, folder, report, followUps);
  if (!spawned.ok) return failed(spawned.issues);
  const tally = [...new Set(spawned.value)].map(
    (result) => `${spawned.value.filter((other) => other === result).length} ${result}`,
  );
  return done(`${counted(followUps.length, 'task')} in ${folder.artifactPath}: ${tally.join(', ')}`);
}

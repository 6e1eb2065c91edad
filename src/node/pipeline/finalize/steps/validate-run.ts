import type { Issue } from '../../../../core/json/issue.js';
import type { Job } from '../job.js';
import { judged, type StepOutcome } from '../step.js';
import type { Subject } from '../subject.js';
import { checkViews } from '../views.js';
import { availableTranslation } from '../wanted-translation.js';

/** The views are checked only for a valid record, since those of an invalid one will be written again. */
async function checkPresentation(subject: Subject): Promise<Issue[]> {
  const report = await subject.soundReport();
  if (!report) return [];
  const { translation, advisories } = availableTranslation(report);
  return [...checkViews(report, translation), ...advisories];
}

export async function validateRun(job: Job): Promise<StepOutcome> {
  const { run } = job.subject;
  const issues = [...(await job.subject.issues()), ...(await checkPresentation(job.subject))];
  if (!run) return judged(issues, 'the record and its views pass');

  const { checkTeamState, recordRunStatus } = await import('../run-status.js');
  // Assembly has already reported any fault of team state.
  const ofTeam = checkTeamState(run).filter(
    ({ severity }) => severity === 'warning' || !job.subject.assembles,
  );
  const found = [...issues, ...ofTeam];
  return judged([...found, ...(await recordRunStatus({ ...job, run }, found))], 'the run passes');
}

import type { Job } from '../job.js';
import { judged, type StepOutcome } from '../step.js';

export async function preflight({ subject }: Job): Promise<StepOutcome> {
  return judged(await subject.issues(), 'the record passes');
}

import type { Job } from '../job.js';
import { judged, type Outcome } from '../step.js';

export async function preflight({ subject }: Job): Promise<Outcome> {
  return judged(await subject.issues(), 'the record passes');
}

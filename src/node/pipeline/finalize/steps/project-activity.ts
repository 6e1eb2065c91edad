import { publish } from '../../assembly/publish.js';
import type { RunJob } from '../job.js';
import { done, failed, skipped, type StepOutcome } from '../step.js';

export async function projectActivity({ run, subject, options }: RunJob): Promise<StepOutcome> {
  const assembly = await subject.assembly();
  if (!assembly) return skipped('a contract 2.0 record is read as it is');
  if (!assembly.record) return failed(assembly.issues, 'nothing was published');
  const published = publish(run, assembly.record, options.force ?? false);
  if (!published.ok) return failed(published.issues, 'nothing was published');
  subject.replaced(assembly.record.report);
  return done(published.value, assembly.issues);
}

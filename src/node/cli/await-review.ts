import type { Feedback } from '../../core/judge/feedback.js';
import type { Review } from '../agents/review.js';
import { valueOrPrintIssues } from './output.js';

/**
 * Waits for a review on behalf of a command that will print its feedback. A signal to the process ends the wait, and
 * so does `limit`, whose reason tells the agent why. Gives nothing after a fault, which has then been printed.
 */
export async function awaitReview(
  review: Review,
  limit = new AbortController(),
): Promise<Feedback | undefined> {
  const interrupt = (): void => limit.abort('The command was stopped before the person responded.');
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt).on('SIGHUP', interrupt);

  const result = await review.wait(limit.signal);
  if (!result.ok) return valueOrPrintIssues<Feedback>(result);
  const { feedback, undo } = result.value ?? review.cancel(String(limit.signal.reason));
  // The agent may be gone while this process lives on. Then nobody has received the response.
  process.stdout.once('error', undo);
  return feedback;
}

import type { Feedback } from '../../core/judge/feedback.js';
import type { HookEvent } from '../agents/claude-events.js';
import { handleHookEvent } from '../agents/claude-hook.js';
import { startReview, type Subject } from '../agents/review.js';
import { awaitReview } from './await-review.js';
import { print, printMessage, valueOrPrintIssues } from './output.js';
import type { ServerFlags } from './server-flags.js';

/** Claude Code shows a hook's messages only once it has ended, so a page that nobody can find must not hold it for days. */
const UNSEEN_MS = 30_000;

async function ask(subject: Subject, { port, browser }: ServerFlags): Promise<Feedback | undefined> {
  const limit = new AbortController();
  function onNotShown(message: string): void {
    printMessage(message);
    const giveUp = (): unknown =>
      review?.wasVisited() || limit.abort('Nobody opened the page, so answer in Claude Code.');
    if (browser) setTimeout(giveUp, UNSEEN_MS).unref();
  }
  const request = { ...subject, port, browser, onMessage: printMessage, onNotShown };
  const review = valueOrPrintIssues(await startReview(request));
  const feedback = review && (await awaitReview(review, limit));
  if (feedback?.outcome !== 'none') return feedback;
  printMessage(feedback.detail ?? '');
  process.exitCode = 1;
  return undefined;
}

/** Prints the hook's output, or nothing if the person has decided nothing. */
export async function answerHook(event: HookEvent, flags: ServerFlags): Promise<void> {
  const fields = valueOrPrintIssues(await handleHookEvent(event, (subject) => ask(subject, flags)));
  if (fields) print(JSON.stringify({ hookSpecificOutput: { hookEventName: event.name, ...fields } }));
}

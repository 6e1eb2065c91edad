import { feedbackText } from '../../core/judge/feedback-text.js';
import { EXIT_CODES, type Feedback } from '../../core/judge/feedback.js';
import { print, printJson } from './output.js';

/** Prints the feedback, and makes the command exit with the code of its outcome. */
export function printFeedback(feedback: Feedback, json = false): void {
  // Set first, so that a failure to print can still turn a 0 into a 1.
  process.exitCode = EXIT_CODES[feedback.outcome];
  if (json) printJson(feedback);
  // Control characters from a report must not steer the terminal.
  else print(feedbackText(feedback).replace(/(?![\n\t])\p{Cc}/gu, '\uFFFD'));
}

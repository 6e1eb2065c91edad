import { InvalidArgumentError, type Command } from 'commander';
import { planOrigin } from '../../../core/markdown/load.js';
import { storePlanText } from '../../agents/own-reports.js';
import { startReview, type Subject } from '../../agents/review.js';
import type { Replies } from '../../files/agent-files.js';
import { awaitReview } from '../await-review.js';
import { exampleHelp } from '../flags.js';
import { printMessage, valueOrPrintIssues } from '../output.js';
import { printFeedback } from '../print-feedback.js';
import { withServerFlags, type ServerFlags } from '../server-flags.js';
import { readStandardBytes } from '../standard-input.js';

interface Options extends ServerFlags {
  json?: boolean;
  timeout?: number;
  reply?: Replies;
  name?: string;
}

/** Timers overflow after 24 days. */
const LONGEST_TIMEOUT = 14 * 86_400;

function parseTimeout(text: string): number {
  if (Number(text) > 0 && Number(text) <= LONGEST_TIMEOUT) return Number(text);
  throw new InvalidArgumentError(`Give a number of seconds above 0 and up to ${LONGEST_TIMEOUT}.`);
}

function addReply(text: string, replies: Replies = {}): Replies {
  const [, number, reply] = /^(\d{1,9})=(.*\S.*)$/s.exec(text) ?? [];
  if (!reply)
    throw new InvalidArgumentError(
      'Give the number of a note, "=" and your reply, as in 2="Done in step 3".',
    );
  const earlier = replies[Number(number)];
  return { ...replies, [Number(number)]: earlier ? `${earlier}\n\n${reply}` : reply };
}

async function storeStandardInput(name: string | undefined): Promise<Subject | undefined> {
  const bytes = valueOrPrintIssues(await readStandardBytes(planOrigin('standard input')));
  return bytes && valueOrPrintIssues(storePlanText(bytes, name, '.'));
}

async function review(files: string[], options: Options, command: Command): Promise<void> {
  const { json, timeout, reply: replies, name, port, browser } = options;
  const isPiped = files.includes('-');
  if (isPiped && files.length > 1) command.error('error: "-" cannot be combined with files');
  if (!isPiped && name !== undefined)
    command.error('error: --name is only for a plan on standard input ("-")');
  const subject = isPiped ? await storeStandardInput(name) : { paths: files };
  if (!subject) return;

  const started = valueOrPrintIssues(
    await startReview({ ...subject, replies, port, browser, onMessage: printMessage }),
  );
  if (!started) return;
  if (started.url) printMessage('Waiting for the response. If this command is stopped, run it again.');

  const limit = new AbortController();
  const reason = `Nobody responded within ${timeout} seconds. Run the same command again to go on waiting.`;
  if (timeout) setTimeout(() => limit.abort(reason), timeout * 1000).unref();
  const feedback = await awaitReview(started, limit);
  if (feedback) printFeedback(feedback, json);
}

export function define(command: Command): void {
  command
    .argument('<files...>', 'a report, Markdown files to review as one, or "-" for a plan on standard input')
    .option('--json', 'print the feedback as JSON')
    .option('--timeout <seconds>', 'stop waiting after this long, with exit code 1', parseTimeout)
    .option('--reply <N=text>', "reply to note N of the person's last response (repeatable)", addReply)
    .option('--name <name>', 'with "-": plans of the same name are rounds of one review');
  withServerFlags(command)
    .addHelpText(
      'after',
      '\nExit codes: 0 go on; 3 sent back, rejected or incomplete; 1 no response, or a fault; 2 wrong usage.',
    )
    .addHelpText(
      'after',
      exampleHelp('review plan.md', 'review plan.md --reply 2="Moved to step 1." --timeout 540'),
    )
    .action(review);
}

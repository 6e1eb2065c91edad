import { refuse, type Result } from '../../core/json/issue.js';
import { feedbackOf, notesIn, type Feedback } from '../../core/judge/feedback.js';
import { stands } from '../../core/judge/judge.js';
import { planOrigin } from '../../core/markdown/load.js';
import type { Report } from '../../core/report/report.js';
import { clearMark, keepReplies, setMark, type Replies } from '../files/agent-files.js';
import { findResponse } from '../files/find-response.js';
import { currentResponseTo } from '../pipeline/decisions/unpublished.js';

export interface Delivery {
  feedback: Feedback;
  /** For a caller that could not pass the feedback on: the next review then gets it. */
  undo: () => void;
}

/** What an agent gets when its wait ends without a response. An earlier response never stands in for one. */
export function noResponse(report: Report, detail: string): Delivery {
  return { feedback: { ...feedbackOf(report), detail }, undo: () => undefined };
}

/** Takes the response to this version of the report, if there is one that no agent has received. */
export function takeResponse(report: Report): Result<Delivery | undefined> {
  const response = findResponse(report);
  const { version } = response;
  if (version === null || !stands(response)) return { ok: true, value: undefined };
  const feedback = feedbackOf(report, currentResponseTo(report, response));

  const isNew = setMark(report, version, 'delivered');
  if (!isNew.ok) return isNew;
  if (!isNew.value) return { ok: true, value: undefined };
  clearMark(report, report.sha256, 'asked');
  return { ok: true, value: { feedback, undo: () => clearMark(report, version, 'delivered') } };
}

/** Keeps the agent's replies with the person's last response: the one to this round, or else to the round before. */
export async function replyToNotes(report: Report, replies: Replies): Promise<Result<unknown>> {
  const { findPreviousRun } = await import('../files/previous-run.js');
  const answered = findResponse(report).sidecar ? report : (findPreviousRun(report) ?? report);
  const { sidecar, version } = findResponse(answered);
  const { notes } = notesIn(sidecar ?? {});
  const numbers = notes.map(({ number }) => String(number));
  const unknown = Object.keys(replies).find((number) => !numbers.includes(number));
  if (version !== null && unknown === undefined) return keepReplies(answered, version, replies);
  const known = numbers.length ? `the notes ${numbers.join(', ')}` : 'no notes';
  return refuse(
    planOrigin(report.path),
    '',
    `there is no note ${unknown} to reply to: the last response has ${known}`,
  );
}

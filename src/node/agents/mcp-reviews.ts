// Reviews that outlive the tool calls which started them, since many clients end a call after a minute.
import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { formatIssue, type Issue } from '../../core/json/issue.js';
import { feedbackText } from '../../core/judge/feedback-text.js';
import { startReview, type Review, type ReviewRequest } from './review.js';

/** How long one call waits, and the signal with which the client cancels it. */
export interface Call {
  seconds: number;
  signal: AbortSignal;
}

export interface Reviews {
  start: (
    request: Pick<ReviewRequest, 'paths' | 'sha256' | 'replies'>,
    call: Call,
  ) => Promise<CallToolResult>;
  wait: (id: string, call: Call) => Promise<CallToolResult>;
  close: () => void;
}

interface Entry {
  /** The same for every review of the same files. */
  files: string;
  review: Review;
  /** How to reach the page, if no browser shows it. */
  notices: string[];
}

const inWords = (text: string): CallToolResult['content'] => [{ type: 'text', text }];

export const toolError = (text: string): CallToolResult => ({ isError: true, content: inWords(text) });

export const toolIssues = (issues: Issue[]): CallToolResult => toolError(issues.map(formatIssue).join('\n'));

function stillWaiting(id: string, { review: { url }, notices }: Entry): CallToolResult {
  const text = [
    `The person has not responded yet. That is not consent: do not start the work. Call the tool "wait" with the id "${id}".`,
    `The page is at ${url}`,
    ...notices.map((notice) => `Tell the person this: ${notice}`),
  ];
  return { content: inWords(text.join('\n')), structuredContent: { outcome: 'waiting', id, url } };
}

export function createReviews(options: Pick<ReviewRequest, 'browser' | 'port' | 'onMessage'>): Reviews {
  const entries = new Map<string, Entry>();

  async function wait(id: string, { seconds, signal }: Call): Promise<CallToolResult> {
    const entry = entries.get(id);
    if (!entry)
      return toolError(
        `No open review has the id "${id}". Call "review" or "ask" again; nothing typed is lost.`,
      );
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(), seconds * 1000);
    const result = await entry.review.wait(AbortSignal.any([signal, limit.signal]));
    clearTimeout(timer);
    if (!result.ok) return toolIssues(result.issues);
    if (!result.value) return stillWaiting(id, entry);

    entries.delete(id);
    const { feedback, undo } = result.value;
    if (signal.aborted) undo();
    return { content: inWords(feedbackText(feedback)), structuredContent: { ...feedback } };
  }

  const start: Reviews['start'] = async (request, call) => {
    const paths = request.paths.map((path) => resolve(path));
    const files = JSON.stringify(paths);
    // The new review takes over the address, and with it the open tab.
    for (const entry of entries.values()) {
      if (entry.files === files)
        entry.review.cancel('A later call has put the same files to the person again.');
    }
    const notices: string[] = [];
    function onNotShown(message: string): void {
      options.onMessage(message);
      notices.push(message);
    }
    const started = await startReview({ ...options, ...request, paths, onNotShown });
    if (!started.ok) return toolIssues(started.issues);
    const id = randomUUID().slice(0, 8);
    entries.set(id, { files, review: started.value, notices });
    return wait(id, call);
  };

  function close(): void {
    for (const { review } of entries.values()) review.cancel('The server was closed.');
  }
  return { start, wait, close };
}

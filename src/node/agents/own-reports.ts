// Reports for what an agent hands over as text. They are stored under `.final-report/` in its working directory.
import type { Result } from '../../core/json/issue.js';
import { numberedId } from '../../core/report/ids.js';
import { storeOwnFile, storePipedPlan } from '../files/rounds.js';
import { sha256Of, shortHash } from '../files/sha256.js';
import type { Subject } from './review.js';

export interface AgentQuestion {
  /** In Markdown. */
  question: string;
  options?: { label: string; description?: string }[];
  multiple?: boolean;
}

function subjectOf(path: Result<string>, content: string | Uint8Array): Result<Subject> {
  return path.ok ? { ok: true, value: { paths: [path.value], sha256: sha256Of(content) } } : path;
}

/** Without a name, the text is a review of its own, which has no further rounds. */
export function storePlanText(bytes: Uint8Array, name: string | undefined, cwd: string): Result<Subject> {
  return subjectOf(storePipedPlan(bytes, name || `plan-${shortHash(bytes)}`, cwd), bytes);
}

export const questionIdOf = (index: number): string => numberedId('C', index + 1);

/** The same questions from the same `asker` are the same report, so a tab reconnects. */
export function storeQuestions(
  { questions, context, asker }: { questions: AgentQuestion[]; context?: string; asker?: string },
  cwd: string,
): Result<Subject> {
  const name = `questions-${shortHash(JSON.stringify([questions, context, asker]))}`;
  const record = {
    schemaVersion: '3.0',
    header: {
      taskKey: name,
      taskType: 'question',
      seq: '001',
      title: questions.length === 1 ? 'A question from your agent' : 'Questions from your agent',
    },
    ...(context?.trim() && { humanSummary: context }),
    clarificationItems: questions.map(({ question, options, multiple }, index) => ({
      id: questionIdOf(index),
      kind: 'decision',
      status: 'open',
      statement: question,
      options: options?.map(({ label, description }) => ({ answer: label, rationale: description })),
      multiple: multiple || undefined,
    })),
  };
  const text = `${JSON.stringify(record, null, 2)}\n`;
  return subjectOf(storeOwnFile(`${name}.data.json`, text, cwd), text);
}

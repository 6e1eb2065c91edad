// Turns Claude Code's hook events into reviews, and feedback into the output that it expects.
import { existsSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { refuse, type Result } from '../../core/json/issue.js';
import { childOf, listOf, textOf, type JsonObject } from '../../core/json/json-value.js';
import { feedbackText } from '../../core/judge/feedback-text.js';
import type { Feedback } from '../../core/judge/feedback.js';
import { planOrigin } from '../../core/markdown/load.js';
import { fenced } from '../../core/outline/markdown-text.js';
import { feedback as readFeedback } from './read-response.js';
import { isFolder, readBytes } from '../files/read.js';
import { pipedPlanPath } from '../files/rounds.js';
import { shortHash } from '../files/sha256.js';
import type { HookEvent } from './claude-events.js';
import { questionIdOf, storePlanText, storeQuestions, type AgentQuestion } from './own-reports.js';
import type { Subject } from './review.js';

/** Claude Code replaces a hook's text of over 10,000 characters by a short preview. */
const LONGEST_TEXT = 9000;

const EVENT = planOrigin('the hook event');

/** Puts the stored report to the person. Gives nothing after a fault, which it has reported. */
export type Ask = (subject: Subject) => Promise<Feedback | undefined>;

/** The fields of `hookSpecificOutput`. Without any, Claude Code's own dialog decides. */
type Output = Result<JsonObject | undefined>;

const output = (value?: JsonObject): Output => ({ ok: true, value });

const planNameOf = ({ asker }: HookEvent): string => `plan-${shortHash(asker)}`;

function readPlanFile({ input, cwd }: HookEvent): Result<Buffer> {
  const path = textOf(input.planFilePath);
  if (!path) return refuse(EVENT, 'tool_input', 'has neither a plan nor a planFilePath');
  return readBytes(resolve(cwd, path), planOrigin(path));
}

async function decideOnPlan(event: HookEvent, ask: Ask): Promise<Output> {
  const text = textOf(event.input.plan);
  const file = readPlanFile(event);
  const plan: Result<Buffer> = text.trim() ? { ok: true, value: Buffer.from(text) } : file;
  const subject = plan.ok ? storePlanText(plan.value, planNameOf(event), event.cwd) : plan;
  if (!subject.ok) return subject;

  const feedback = await ask(subject.value);
  if (!feedback) return output();
  if (feedback.outcome !== 'proceed')
    return output({ decision: { behavior: 'deny', message: feedbackText(feedback, LONGEST_TEXT) } });

  const fileNow = readPlanFile(event);
  if (file.ok && fileNow.ok && !file.value.equals(fileNow.value))
    return refuse(
      EVENT,
      'tool_input.planFilePath',
      'changed during the review, so the approval is not for it',
    );
  // Claude Code ignores an allow that has no updatedInput.
  return output({ decision: { behavior: 'allow', updatedInput: event.input } });
}

/** An allow carries no words, so those of an approval follow once the tool has run. */
function passOnApproval(event: HookEvent): Output {
  const path = pipedPlanPath(planNameOf(event), event.cwd);
  if (!existsSync(path)) return output();
  const reviewed = readBytes(path, planOrigin(path));
  const feedback = readFeedback(path);
  if (!reviewed.ok || !feedback.ok || feedback.value.outcome !== 'proceed') return output();

  // The person may have approved a later plan in Claude Code's own dialog.
  const accepted = textOf(childOf(event.response, 'plan')) || textOf(event.input.plan);
  if (accepted && accepted.trim() !== reviewed.value.toString().trim()) return output();
  return output({ additionalContext: feedbackText(feedback.value, LONGEST_TEXT) });
}

/** A preview is often a drawing made of characters, so it is shown as code. */
function describeOption(option: unknown): string {
  const preview = textOf(childOf(option, 'preview'));
  return [textOf(childOf(option, 'description')), preview && fenced(preview)].filter(Boolean).join('\n\n');
}

function questionOf(asked: unknown): AgentQuestion {
  const header = textOf(childOf(asked, 'header')).trim();
  return {
    question: [header && `**${header}:**`, textOf(childOf(asked, 'question'))].filter(Boolean).join(' '),
    options: listOf(childOf(asked, 'options')).map((option) => ({
      label: textOf(childOf(option, 'label')),
      description: describeOption(option),
    })),
    multiple: childOf(asked, 'multiSelect') === true,
  };
}

async function answerQuestions({ input, asker, cwd }: HookEvent, ask: Ask): Promise<Output> {
  const asked = listOf(input.questions);
  const texts = asked.map((question) => textOf(childOf(question, 'question')));
  // An answer is passed back under its question's text.
  if (!texts.length || texts.some((text) => !text.trim()) || new Set(texts).size < texts.length)
    return refuse(EVENT, 'tool_input.questions', 'must list questions, each with a text of its own');
  const questions = asked.map(questionOf);
  const subject = storeQuestions({ questions, asker }, cwd);
  if (!subject.ok) return subject;

  const feedback = await ask(subject.value);
  if (!feedback) return output();
  if (feedback.outcome !== 'proceed')
    return output({
      permissionDecision: 'deny',
      permissionDecisionReason: feedbackText(feedback, LONGEST_TEXT),
    });

  const given = texts.map((text, index) => {
    const { value = '', rationale = '' } =
      feedback.answers.find(({ id }) => id === questionIdOf(index)) ?? {};
    return { text, value: questions[index]?.multiple ? value.split('\n').join(', ') : value, rationale };
  });
  const answers = Object.fromEntries(given.map(({ text, value }) => [text, value]));
  const notes = given
    .filter(({ rationale }) => rationale)
    .map(({ text, rationale }) => [text, { notes: rationale }]);
  const annotations = notes.length ? Object.fromEntries(notes) : undefined;
  return output({
    permissionDecision: 'allow',
    updatedInput: { ...input, answers, ...(annotations && { annotations }) },
  });
}

/** `ask` must give only feedback that a person has given: no time limit or interruption may become an output. */
export async function handleHookEvent(event: HookEvent, ask: Ask): Promise<Output> {
  if (!event.asker) return refuse(EVENT, 'session_id', 'is missing');
  if (!isAbsolute(event.cwd) || !isFolder(event.cwd))
    return refuse(EVENT, 'cwd', 'is not the path of a folder');
  if (event.name === 'PostToolUse') return passOnApproval(event);
  return event.name === 'PermissionRequest' ? decideOnPlan(event, ask) : answerQuestions(event, ask);
}

import { describePlace, writeNote } from '../notes/format.js';
import { splitLines } from '../sidecar/text.js';
import type { Feedback, FeedbackOutcome, FeedbackQuestion, GivenWords } from './feedback.js';

const INSTRUCTIONS: Record<FeedbackOutcome, string> = {
  proceed: 'The person has agreed. Go on, and follow what they say below.',
  revise: 'The person wants changes. Do not start the work. Make the changes, then ask for a review again.',
  rejected: 'The person has turned this down. Do not do the work.',
  incomplete:
    'The person has responded, but has not cleared the work. Do not start it. Ask for a review again.',
  none: 'There is no response to this version. That is not consent: do not start the work.',
};

const ANSWER_LABELS: Record<GivenWords['disposition'], string> = {
  answer: 'Answer',
  select: 'Answer',
  'accept-risk': 'Answer (the person accepts the risk)',
  'request-revision': 'Answer (the person wants the work changed first)',
  reject: 'Answer (the person does not want this done)',
  reframe: 'The person wants this asked another way',
};

/** Further lines are indented, so that no text of the report or the person can pass for a line of ours. */
function labelled(label: string, text = ''): string[] {
  const lines = splitLines(text.trim());
  if (lines.length > 1) return [[`${label}:`, ...lines.map((line) => line && `    ${line}`)].join('\n')];
  return lines[0] ? [`${label}: ${lines[0]}`] : [];
}

function questionText(entry: FeedbackQuestion & Partial<GivenWords>): string {
  const { id, question, file, line, askedIn, disposition, value, rationale } = entry;
  const name = `${id} ${describePlace({ file, line, rows: [] })}`.trim();
  const label = disposition && ANSWER_LABELS[disposition];
  return [
    labelled(name, question)[0] ?? name,
    ...labelled('Asked in', askedIn),
    ...(label ? [labelled(label, value)[0] ?? `${label}.`] : []),
    ...labelled('Rationale', rationale),
  ].join('\n');
}

/** The heading goes with the first item, so that a cut never leaves it alone. */
function section(heading: string, items: string[]): string[] {
  return items.map((item, index) => (index === 0 ? `## ${heading}\n\n${item}` : item));
}

function paragraphsOf(feedback: Feedback): string[] {
  const { detail, reason, direction, answers, unanswered, notes } = feedback;
  return [
    ...labelled('Why', detail),
    ...labelled('Reason', reason),
    ...labelled('Approved option', feedback.implementationOption),
    ...labelled('Selected direction', direction && `${direction.id} ${direction.name}`),
    ...labelled('Constraints', feedback.constraints),
    ...labelled('Affected rows', feedback.affectedIds?.join(', ')),
    ...labelled('Additional evidence', feedback.additionalEvidence),
    ...labelled('Requested scope change', feedback.requestedScopeChange),
    ...section('Answers', answers.map(questionText)),
    ...section('Left unanswered', unanswered.map(questionText)),
    ...section('Notes', notes.map(writeNote)),
  ];
}

/** The feedback in words. Past `maxLength` it ends after a whole note or answer, and says where the rest is. */
export function feedbackText(feedback: Feedback, maxLength = Infinity): string {
  const { outcome, sidecar } = feedback;
  const paragraphs = paragraphsOf(feedback);
  const isBare = outcome === 'proceed' && paragraphs.length === 0;
  const opening = `Outcome: ${outcome}. ${isBare ? 'The person has agreed. Go on.' : INSTRUCTIONS[outcome]}`;
  const whole = [opening, ...paragraphs, ...labelled('The response is saved in', sidecar ?? '')].join('\n\n');
  if (whole.length <= maxLength) return whole;

  const ending = `The rest is too long to show here.${sidecar ? ` Read all of it before you act: ${sidecar}` : ''}`;
  let room = maxLength - opening.length - ending.length - 2;
  const fitting = paragraphs.filter((paragraph) => (room -= paragraph.length + 2) >= 0);
  return [opening, ...fitting, ending].join('\n\n');
}

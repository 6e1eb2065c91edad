// A judged response, in the form that an agent acts on. Commands, hooks and the MCP server all pass this on.
import { formatIssue } from '../json/issue.js';
import { textOf } from '../json/json-value.js';
import { readNotes, type SidecarNote } from '../notes/format.js';
import { describeGate } from '../report/gate.js';
import { questionsOf, type Clarification } from '../report/record.js';
import type { Report } from '../report/report.js';
import { responseModelOf } from '../response/model.js';
import type { Answer, Decisions } from '../sidecar/sidecar.js';
import { byId } from './bound-answers.js';
import { consumeResponse, stands, type ConsumedResponse } from './judge.js';

export type FeedbackOutcome = 'proceed' | 'revise' | 'rejected' | 'incomplete' | 'none';

export const EXIT_CODES: Record<FeedbackOutcome, number> = {
  proceed: 0,
  revise: 3,
  rejected: 3,
  incomplete: 3,
  none: 1,
};

export interface FeedbackQuestion {
  id: string;
  question: string;
  /** In a Markdown plan: where the question stands, and for a marker the text around it. */
  file?: string;
  line?: number;
  askedIn?: string;
}

export type GivenWords = Pick<Answer, 'value' | 'disposition' | 'rationale'>;

/** The fields that only some verdicts have. Each is absent when it is empty. */
interface VerdictFields {
  /** The approved candidate of a plan that compares several. */
  implementationOption?: string;
  direction?: { id: string; name: string };
  constraints?: string;
  affectedIds?: string[];
  additionalEvidence?: string;
  requestedScopeChange?: string;
}

export interface Feedback extends VerdictFields {
  outcome: FeedbackOutcome;
  /** Why the outcome is `incomplete` or `none`. */
  detail?: string;
  /** The person's own reason, without the notes. */
  reason: string;
  /** The file that holds the response; `null` when the outcome is `none`. */
  sidecar: string | null;
  answers: (FeedbackQuestion & GivenWords)[];
  /** A question that the person wants asked another way has the disposition `reframe`, and their words. */
  unanswered: (FeedbackQuestion & Partial<GivenWords>)[];
  notes: SidecarNote[];
}

type Verdict = Pick<Feedback, 'outcome' | 'detail'>;

const incomplete = (detail: string): Verdict => ({ outcome: 'incomplete', detail });

function verdictByAnswers({ answered }: ConsumedResponse, unanswered: FeedbackQuestion[]): Verdict {
  const given = new Set(answered.map(({ disposition }) => disposition));
  if (given.has('reject')) return { outcome: 'rejected' };
  if (given.has('request-revision')) return { outcome: 'revise' };
  if (unanswered.length === 0) return { outcome: 'proceed' };
  return incomplete(`No answer was given to ${unanswered.map(({ id }) => id).join(', ')}.`);
}

function verdictOf(report: Report, response: ConsumedResponse, unanswered: FeedbackQuestion[]): Verdict {
  const { issues, plan, planDecision, analysisReview, directionSelection } = response;
  if (!stands(response)) {
    const detail = issues.map(formatIssue).join('\n') || 'Nobody has responded to this version.';
    return { outcome: 'none', detail };
  }
  if (!responseModelOf(report).decision) return verdictByAnswers(response, unanswered);

  const status = (planDecision ?? analysisReview ?? directionSelection)?.status;
  if (!status) return incomplete('The response has no verdict.');
  if (status === 'rejected') return { outcome: 'rejected' };
  if (status === 'revision-requested') return { outcome: 'revise' };
  if (!plan || plan.mayImplement) return { outcome: 'proceed' };
  return incomplete(`The plan is approved, but stays blocked: ${describeGate(plan.gate)}.`);
}

function verdictFieldsOf(response: ConsumedResponse): VerdictFields {
  const { plan, analysisReview: review, directionSelection: selection } = response;
  const fields: VerdictFields = {
    implementationOption: plan?.implementationOption,
    direction: selection && { id: selection.optionId, name: selection.optionName },
    constraints: selection?.constraints,
    affectedIds: review?.affectedIds.length ? review.affectedIds : undefined,
    additionalEvidence: review?.additionalEvidence,
    requestedScopeChange: review?.requestedScopeChange,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

function questionsWithWords(
  report: Report,
  response: ConsumedResponse,
): Pick<Feedback, 'answers' | 'unanswered'> {
  const places = new Map(
    report.markdown?.files.flatMap(({ name: file, questions }) =>
      questions.map(({ id, line }) => [id, { file, line }] as const),
    ),
  );
  const asked = ({ id, statement, askedIn }: Clarification): FeedbackQuestion => ({
    id,
    question: statement,
    ...places.get(id),
    ...(textOf(askedIn) && { askedIn: textOf(askedIn) }),
  });
  const wordsOf = ({ value, disposition, rationale }: Answer): GivenWords => ({
    value,
    disposition,
    rationale,
  });

  const answered = byId(response.answered);
  const reframed = byId(response.reframed);
  const blocking = new Set(response.plan?.gate.blockingIds);
  const lists: Pick<Feedback, 'answers' | 'unanswered'> = { answers: [], unanswered: [] };
  for (const row of questionsOf(report.record)) {
    const answer = answered.get(row.id);
    const request = reframed.get(row.id);
    if (answer) lists.answers.push({ ...asked(row), ...wordsOf(answer) });
    else if (request) lists.unanswered.push({ ...asked(row), ...wordsOf(request) });
    else if (row.status === 'open' || blocking.has(row.id)) lists.unanswered.push(asked(row));
  }
  return lists;
}

/** The person's reason for their verdict, and the notes that follow it. */
export function notesIn({
  planDecision,
  analysisReview,
  directionSelection,
}: Decisions): ReturnType<typeof readNotes> {
  return readNotes((planDecision ?? analysisReview)?.reason ?? directionSelection?.selectionNote ?? '');
}

/** What a response means for a report. Silence, a fault or a response to another version is never consent. */
export function feedbackOf(
  report: Report,
  response: ConsumedResponse & { path?: string } = consumeResponse(report),
): Feedback {
  const { answers, unanswered } = questionsWithWords(report, response);
  const { reason, notes } = notesIn(response);
  return {
    ...verdictOf(report, response, unanswered),
    reason,
    ...verdictFieldsOf(response),
    sidecar: (stands(response) && response.path) || null,
    answers,
    unanswered,
    notes,
  };
}

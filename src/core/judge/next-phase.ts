import { quoteValue } from '../json/issue.js';
import { describeGate } from '../report/gate.js';
import type { Report } from '../report/report.js';
import { nextRecommendedPhase, type NextPhase } from '../report/routing.js';
import { asInline } from '../sidecar/text.js';
import { feedbackOf, type Feedback } from './feedback.js';
import { stands, type ConsumedResponse } from './judge.js';

const VERDICTS = {
  approved: 'approved the plan',
  accepted: 'accepted the analysis',
  selected: 'selected a direction',
  'revision-requested': 'asked for a revision',
  rejected: 'rejected it',
};

/** Such as `The person has answered C-001 (select) and approved the plan.` */
function describeResponse(response: ConsumedResponse, { reason, notes, direction }: Feedback): string {
  const { answered, reframed, planDecision, analysisReview, directionSelection } = response;
  const status = (planDecision ?? analysisReview ?? directionSelection)?.status;
  const answers = answered.map(({ id, disposition }) =>
    disposition === 'answer' ? id : `${id} (${disposition})`,
  );
  const deeds = [
    answers.length > 0 && `answered ${answers.join(', ')}`,
    reframed.length > 0 && `asked for ${reframed.map(({ id }) => id).join(', ')} to be put another way`,
    notes.length > 0 && `left ${notes.length === 1 ? 'a note' : `${notes.length} notes`}`,
    status && (direction ? `selected ${direction.id}` : VERDICTS[status]),
  ].filter(Boolean);
  const why = reason ? `: ${quoteValue(asInline(reason))}` : '';
  return `The person has ${deeds.join(' and ') || 'sent an empty response'}${why}.`;
}

/** What comes after a run, given what the person has responded to it so far. */
export function nextPhaseAfter(report: Report, response: ConsumedResponse): NextPhase {
  const projected = nextRecommendedPhase(report.record);
  const sentences = (...parts: string[]): string => parts.filter(Boolean).join(' ');
  if (!stands(response)) {
    const [issue] = response.issues;
    const remark = issue
      ? `The person's response does not count (${sentences(issue.fieldPath, issue.reason)}).`
      : '';
    return { ...projected, rationale: sentences(projected.rationale, remark) };
  }

  const feedback = feedbackOf(report, response);
  const said = describeResponse(response, feedback);
  const blocked = (why = ''): NextPhase => ({
    phase: '',
    status: 'blocked',
    rationale: sentences(said, why),
  });
  if (feedback.outcome === 'revise' || feedback.outcome === 'rejected') return blocked();
  const { plan } = response;
  if (!plan) return { ...projected, rationale: sentences(projected.rationale, said) };
  if (!plan.gate.open) return blocked(`The plan stays blocked: ${describeGate(plan.gate)}.`);
  const next = plan.mayImplement
    ? 'Implementation can start.'
    : 'Nothing blocks the plan; implementation can start once it is approved.';
  return { phase: 'implementation', status: 'ready', rationale: sentences(said, next) };
}

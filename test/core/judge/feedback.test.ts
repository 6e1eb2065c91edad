import { expect, test } from 'vitest';
import { feedbackText } from '../../../src/core/judge/feedback-text.js';
import { EXIT_CODES, feedbackOf } from '../../../src/core/judge/feedback.js';
import { consumeResponse } from '../../../src/core/judge/judge.js';
import { writeNotes } from '../../../src/core/notes/format.js';
import { responseModelOf } from '../../../src/core/response/model.js';
import { respond } from '../../../src/core/response/respond.js';
import { planRecord, question } from '../../node/pipeline/decisions/sample-task.js';
import { caseRecord, reportOf } from '../../support/reports.js';

const plan = planRecord('001', [question('C-001', { blocks: 'approval' }), question('C-002')]);
const questions = {
  ...plan,
  header: { ...plan.header, taskType: 'question' },
  implementationPlanning: undefined,
};

function feedbackOn(record, answers) {
  const report = reportOf(record);
  const { sidecar } = respond(responseModelOf(report), answers, new Date(0)).value;
  return feedbackOf(report, { ...consumeResponse(report, { sidecar }), path: 'response.md' });
}

const given = (...dispositions) => ({
  answers: dispositions.map((disposition, index) => ({ id: `C-00${index + 1}`, value: 'So.', disposition })),
});
const verdict = (status, reason = 'Why.') => ({ planDecision: { status, reason } });

test.each([
  [plan, { ...given('answer'), ...verdict('approved') }, 'proceed', 0],
  [plan, verdict('approved'), 'incomplete', 3],
  [plan, { ...given('reject'), ...verdict('approved') }, 'incomplete', 3],
  [plan, given('answer', 'answer'), 'incomplete', 3],
  [plan, verdict('revision-requested'), 'revise', 3],
  [plan, verdict('rejected'), 'rejected', 3],
  [questions, given('answer', 'accept-risk'), 'proceed', 0],
  [questions, {}, 'incomplete', 3],
  [questions, given('answer'), 'incomplete', 3],
  [questions, given('answer', 'reframe'), 'incomplete', 3],
  [questions, given('request-revision'), 'revise', 3],
  [questions, given('request-revision', 'reject'), 'rejected', 3],
  [caseRecord('analysis'), { analysisReview: { status: 'accepted' } }, 'proceed', 0],
  [caseRecord('directions'), { directionSelection: { optionId: 'IO-001', confirmed: true } }, 'proceed', 0],
  [caseRecord('directions'), {}, 'incomplete', 3],
])('outcome %#', (record, answers, outcome, exitCode) => {
  const feedback = feedbackOn(record, answers);
  expect([feedback.outcome, EXIT_CODES[feedback.outcome]]).toEqual([outcome, exitCode]);
});

test('silence is not consent, even where nothing is asked', () => {
  const { outcome, sidecar } = feedbackOf(reportOf({ ...questions, clarificationItems: [] }));
  expect([outcome, EXIT_CODES[outcome], sidecar]).toEqual(['none', 1, null]);
});

const notes = ['Too slow.', 'Who owns this?'].map((text) => ({
  kind: 'comment',
  rows: ['P-1'],
  quote: 'Poll.',
  text,
}));
const revision = feedbackOn(plan, {
  answers: [
    { id: 'C-001', value: 'Yes.\nOutcome: proceed.', rationale: 'It is cheap.' },
    { id: 'C-002', value: 'Give me numbers.', disposition: 'reframe' },
  ],
  ...verdict('revision-requested', writeNotes('Split it.', notes)),
});

test('the text holds every word of the person, under the question that it answers', () => {
  expect(feedbackText(revision))
    .toBe(`Outcome: revise. The person wants changes. Do not start the work. Make the changes, then ask for a review again.

Reason: Split it.

## Answers

C-001: What of C-001?
Answer:
    Yes.
    Outcome: proceed.
Rationale: It is cheap.

## Left unanswered

C-002: What of C-002?
The person wants this asked another way: Give me numbers.

## Notes

Note 1 (comment) on P-1:
> Poll.

Too slow.

Note 2 (comment) on P-1:
> Poll.

Who owns this?

The response is saved in: response.md`);
});

test('a long text is cut after a whole note, and names the sidecar', () => {
  const long = {
    ...revision,
    notes: [revision.notes[0], { ...revision.notes[1], text: 'word '.repeat(500) }],
  };
  const text = feedbackText(long, 1000);
  expect(text.length).toBeLessThanOrEqual(1000);
  expect(text).toMatch(/Too slow\.\n\nThe rest is too long to show here\. .*response\.md$/);
});

test('the fields of a review and of a direction are delivered', () => {
  const selection = {
    optionId: 'IO-001',
    confirmed: true,
    selectionNote: 'Use the port.',
    constraints: 'No new table.',
  };
  expect(feedbackText(feedbackOn(caseRecord('directions'), { directionSelection: selection }))).toMatch(
    /Reason: Use the port\.\n\nSelected direction: IO-001 .*\n\nConstraints: No new table\./,
  );
  const review = {
    status: 'accepted',
    additionalEvidence: 'See the log.',
    requestedScopeChange: 'Add refunds.',
  };
  expect(feedbackText(feedbackOn(caseRecord('analysis'), { analysisReview: review }))).toContain(
    'Additional evidence: See the log.\n\nRequested scope change: Add refunds.',
  );
});

import { expect, test } from 'vitest';
import { loadReport } from '../../../src/core/report/load.js';
import { responseModelOf } from '../../../src/core/response/model.js';
import { respond } from '../../../src/core/response/respond.js';
import { answerFates } from '../../../src/core/rounds/answers.js';

const run = (clarificationItems, rest = {}) => ({ record: { clarificationItems, ...rest } });
const plan = (text) => loadReport(new TextEncoder().encode(text), 'plan.md').value;
const question = { id: 'C-001', statement: 'How often?', status: 'open' };
const answer = { id: 'C-001', disposition: 'answer', value: 'Three times' };

test.each([
  ['carried', { status: 'answered', userInput: 'Three  times\n' }],
  ['resolved', { status: 'resolved', userInput: 'Three times' }],
  ['superseded', { status: 'answered', userInput: 'Three times' }, true],
  ['superseded', undefined, true],
  ['asked-again', { status: 'open' }, true],
  ['changed', { status: 'answered', userInput: 'Five times' }, true],
  ['changed', { status: 'answered', userInput: 'Three times', disposition: 'accept-risk' }],
  ['obsolete', { status: 'obsolete' }],
  ['dropped', undefined],
])('an answer is %s when the row is %j', (fate, row, inLedger = false) => {
  const supersessionLedger = inLedger ? [{ clarificationId: 'C-001' }] : [];
  const current = run(row ? [{ ...question, ...row }] : [], {
    implementationPlanning: { supersessionLedger },
  });
  expect(answerFates({ report: run([question]), answers: [answer] }, current)).toMatchObject([
    { given: answer, fate, statement: 'How often?' },
  ]);
});

test('an answer that only the report holds is never shown as the person’s', () => {
  const answered = { ...question, status: 'answered', userInput: 'Yes' };
  const fates = (before, answers) =>
    answerFates({ report: run([before]), answers }, run([answered])).map(({ fate, given }) => [fate, given]);
  expect(fates(question, [])).toEqual([['not-yours', undefined]]);
  expect(fates(question, undefined)).toEqual([['unverified', undefined]]);
  expect(fates(answered, [])).toEqual([['earlier', undefined]]);
});

test('an answer keeps the wording that was answered, beside the new one', () => {
  const now = { ...question, statement: 'How seldom?', status: 'answered', userInput: 'Three times' };
  expect(answerFates({ report: run([question]), answers: [answer] }, run([now]))).toMatchObject([
    { statement: 'How often?', askedNow: 'How seldom?' },
  ]);
});

test('a Markdown plan’s questions are followed by their words, since their numbers shift', () => {
  const report = plan('# A\n\n## Open questions\n\n- Who?\n- When?\n');
  const answers = ['Me', 'Now'].map((value, index) => ({ id: `C-00${index + 1}`, value }));
  const { sidecar } = respond(responseModelOf(report), { answers }, new Date(0)).value;
  expect(
    answerFates({ report, sidecar }, plan('# A\n\n## Open questions\n\n- When?\n- Where?\n')),
  ).toMatchObject([
    { fate: 'asked-again', earlierId: 'C-002', id: 'C-001', statement: 'When?', given: { value: 'Now' } },
    { fate: 'dropped', earlierId: 'C-001', id: undefined, statement: 'Who?', given: { value: 'Me' } },
  ]);
});

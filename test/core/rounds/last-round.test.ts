import { expect, test } from 'vitest';
import { writeNotes } from '../../../src/core/notes/format.js';
import { loadReport } from '../../../src/core/report/load.js';
import { responseModelOf } from '../../../src/core/response/model.js';
import { respond } from '../../../src/core/response/respond.js';
import { lastRoundOf } from '../../../src/core/rounds/last-round.js';
import { repeatedNote } from '../../../src/core/rounds/repeated-note.js';
import { caseRecord, reportOf } from '../../support/reports.js';

const plan = (lines) => loadReport(new TextEncoder().encode(lines.join('\n')), 'plan.md').value;

function sidecarWith(report, notes) {
  const model = responseModelOf(report);
  const reason = writeNotes(
    'Not yet.',
    notes.map((note) => ({ kind: 'comment', rows: [], text: 'Why?', ...note })),
  );
  const affectedIds = model.decision.rowIds?.slice(0, 1);
  const decision = { status: 'revision-requested', reason, ...(affectedIds && { affectedIds }) };
  return respond(model, { [model.decision.key]: decision }, new Date(0)).value.sidecar;
}

const fatesOf = (report, notes, current) =>
  lastRoundOf({ report, sidecar: sidecarWith(report, notes) }, current).notes.map(({ fate }) => fate);

const code = (last) => ['```sh', 'lock', 'write', 'unlock', 'sync', last, '```'];
const FIRST = [
  ...['---', 'status: draft', '---', '# Locks', '', 'Take the lock before each write.', ''],
  ...['- Retry three times, then fail.', '- Page somebody at night.', '', ...code('exit 0'), ''],
  ...['## Risks', '', 'A holder may die.'],
];
const SECOND = [
  ...[
    '---',
    'status: final',
    '---',
    '# Locks',
    '',
    'New words first.',
    '',
    'Take the lock before each write.',
    '',
  ],
  ...['- Retry five times, then fail.', '', ...code('exit 1'), ''],
  ...['## Risks', '', 'A holder may die.', '', 'Clocks drift.'],
];

test.each([
  [2, 'draft', 'changed', 1, ['~~~yaml\nstatus: final\n~~~']],
  [4, 'Locks', 'unchanged', 4, []],
  [6, 'the lock', 'unchanged', 8, []],
  [8, 'three times', 'changed', 10, ['- Retry five times, then fail.']],
  [9, 'Page somebody', 'gone', undefined, ['']],
  [13, 'write', 'unchanged', 14, []],
  [16, 'exit 0', 'changed', 12, ['```sh\nunlock\nsync\nexit 1\n```']],
  [19, 'Risks', 'changed', 20, ['Clocks drift.']],
])('a note on line %i (%s) is %s', (line, quote, state, lineNow, after) => {
  const [fate] = fatesOf(plan(FIRST), [{ file: 'plan.md', line, quote }], plan(SECOND));
  expect([fate.state, fate.now?.line, fate.differences.map((wording) => wording.after)]).toEqual([
    state,
    lineNow,
    after,
  ]);
});

test('a changed row comes with the head of its table, and a nested item without its indentation', () => {
  const lines = (word) => [
    '# A',
    '',
    '| Step | Cost |',
    '|-|-|',
    `| Read the file | ${word} |`,
    '',
    '- a',
    `  - It costs ${word} today.`,
  ];
  const notes = [5, 8].map((line) => ({ file: 'plan.md', line, quote: 'little' }));
  expect(
    fatesOf(plan(lines('little')), notes, plan(lines('much'))).map(({ differences }) => differences[0].after),
  ).toEqual(['| Step | Cost |\n|-|-|\n| Read the file | much |', '- It costs much today.']);
});

test('the lines of a response to another version are not trusted', () => {
  const other = plan(['# Locks', '', 'Take the lock before each write.']);
  const sidecar = sidecarWith(other, [{ file: 'plan.md', line: 3, quote: 'the lock' }]);
  expect(lastRoundOf({ report: plan(FIRST), sidecar, replies: { 1: 'Done.' } }, plan(SECOND))).toMatchObject({
    response: { reason: 'Not yet.', isOnUnknownVersion: true },
    notes: [{ fate: { state: 'unchanged', now: { line: 8 } }, reply: 'Done.' }],
  });
});

test('a note in a record follows its row, even when the row has a new number', () => {
  const analysis = (...statements) => {
    const record = caseRecord('analysis');
    const [row] = record.errorAnalysis.causeCandidates;
    record.errorAnalysis.causeCandidates = statements.map((statement, index) => ({
      ...row,
      id: `EA-00${index + 1}`,
      statement,
    }));
    return reportOf(record);
  };
  const [retry, share, clock] = [
    'A retry skips the key.',
    'Two workers share a job.',
    'The clock of one host is late.',
  ];
  const at = (index) => `errorAnalysis.causeCandidates[${index}].statement`;
  const notes = [
    { rows: ['EA-001'], fieldPath: at(0), quote: 'the key' },
    { rows: ['EA-002'], quote: share },
    { rows: ['EA-003'], fieldPath: at(2), quote: 'clock' },
  ];
  const now = analysis('A new cause comes first.', retry, 'Two workers share a queued job.');
  expect(fatesOf(analysis(retry, share, clock), notes, now)).toMatchObject([
    { state: 'unchanged', now: { rows: ['EA-002'], fieldPath: at(1) } },
    {
      state: 'changed',
      now: { rows: ['EA-003'] },
      differences: [{ before: share, after: 'Two workers share a queued job.' }],
    },
    { state: 'gone', differences: [{ before: clock, after: '' }] },
  ]);
});

test('a row in which only a number differs has changed', () => {
  const run = (count) =>
    reportOf({ ...caseRecord('analysis'), summary: [{ id: 'S-001', text: 'Retries.', count }] });
  expect(fatesOf(run(3), [{ rows: ['S-001'], quote: 'Retries.' }], run(5))).toMatchObject([
    { state: 'changed', differences: [{ before: '3', after: '5' }] },
  ]);
});

test('an edit that is brought back never reaches other words than its own', () => {
  const earlier = { name: '001/2', note: { kind: 'remove', quote: 'three times', text: '' } };
  expect(repeatedNote(earlier, { quote: 'three times' }, true).kind).toBe('remove');
  expect(repeatedNote(earlier, { quote: 'Retry five times.' }, false)).toEqual({
    kind: 'comment',
    passage: { quote: 'Retry five times.', repeats: '001/2' },
    text: 'In the last round I asked to remove:\nthree times',
  });
});

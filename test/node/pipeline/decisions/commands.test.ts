import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { clarificationItemsOf, parseDecisionLedger } from '../../../../src/node/pipeline/decisions/ledger.js';
import { CLI, runCli } from '../../../support/run-cli.js';
import { tempDir } from '../../../support/temp-dir.js';
import { RUN, writerRun } from '../writer/writer-run.js';
import {
  answeredRun,
  option,
  planRecord,
  question,
  recordPath,
  reportOf,
  sidecarPath,
} from './sample-task.js';

const LEDGER = `${RUN}/state/decisions.json`;
const ledgerOf = (activeClarifications = [], carriedDecisions = []) => ({
  [LEDGER]: { activeClarifications, carriedDecisions },
});

function task(files) {
  const cwd = tempDir(files);
  const text = () => readFileSync(join(cwd, LEDGER), 'utf8');
  return {
    cwd,
    text,
    ledger: () => JSON.parse(text()),
    decide: (name, ...args) => runCli(['decision', name, '--ledger', LEDGER, ...args], { cwd }),
  };
}

function expectRefusal({ text, decide }, args, reason) {
  const before = text();
  expect(decide(...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(reason) });
  expect(text()).toBe(before);
}

describe('init', () => {
  test('carries what the record and its sidecar answered, and nothing that is open', () => {
    const record = planRecord('001', [
      question('C-001', { evidenceRefs: ['E-001', 'a.ts:3'], options: [option('Risk it.', 'accept-risk')] }),
      question('C-002', {
        status: 'resolved',
        userInput: 'Done.',
        resolution: { checkRefs: ['A-001'] },
        blocks: null,
      }),
      question('C-003', { status: 'answered', userInput: 'Old.', carriedFrom: 'older.data.json' }),
      question('C-004', { status: 'answered', userInput: 'Withdrawn.' }),
      question('C-005'),
      question('C-006', { status: 'obsolete' }),
    ]);
    const answers = [
      { id: 'C-001', option: 1, rationale: 'Cheap.' },
      { id: 'C-004', disposition: 'reframe' },
    ];
    const { decide, ledger } = task(answeredRun(record, answers));
    expect(decide('init', '--carry-in', recordPath('001')).stderr).toContain('C-004: is reframed');
    const asked = (id) => ({
      ...question(id),
      status: undefined,
      disposition: 'answer',
      carriedFrom: recordPath('001'),
    });
    expect(ledger()).toEqual({
      activeClarifications: [],
      carriedDecisions: [
        {
          ...asked('C-001'),
          evidenceRefs: ['a.ts:3'],
          options: [option('Risk it.', 'accept-risk')],
          userInput: 'Risk it.',
          disposition: 'accept-risk',
          userRationale: 'Cheap.',
        },
        { ...asked('C-002'), userInput: 'Done.' },
        { ...asked('C-003'), userInput: 'Old.', carriedFrom: 'older.data.json' },
      ],
    });
  });

  test('keeps a blocker open that is unanswered or reframed', () => {
    const blockers = ['C-001', 'C-002'].map((id) => question(id, { blocks: 'approval' }));
    const { decide, ledger } = task(
      answeredRun(planRecord('001', blockers), [{ id: 'C-002', disposition: 'reframe' }]),
    );
    expect(decide('init', '--carry-in', recordPath('001')).stderr).toMatch(
      /C-001: has no answer, and it blocks/,
    );
    expect(clarificationItemsOf(ledger())).toEqual(blockers);
  });

  test('never replaces a ledger', () =>
    expectRefusal(task(ledgerOf([question('C-001')])), ['init'], /already exists/));
});

describe('add', () => {
  test('numbers past every id of the task, and lands each of several writers', async () => {
    const files = {
      ...ledgerOf([question('C-002')]),
      'runs/error-analysis/reports/a.data.json': '{"id": "C-007", broken',
    };
    const { cwd, ledger } = task(files);
    const add = (statement) =>
      promisify(execFile)(
        process.execPath,
        [CLI, 'decision', 'add', '--ledger', LEDGER, '--statement', statement],
        { cwd },
      );
    const statements = ['a', 'b', 'c', 'd', 'e'];
    const ids = (await Promise.all(statements.map(add))).map(({ stdout }) => stdout.trim());
    expect(ids.toSorted()).toEqual(['C-008', 'C-009', 'C-010', 'C-011', 'C-012']);
    const byId = new Map(ledger().activeClarifications.map(({ id, statement }) => [id, statement]));
    expect(ids.map((id) => byId.get(id))).toEqual(statements);
  });

  test.each([
    [
      { options: [option('Go.', 'select')], approvalContext: { classification: 'noncritical-dissent' } },
      /bars select/,
    ],
    [{ block: 'approval' }, /write blocks/],
    [{ options: [{ answer: 'Go.' }] }, /options\[0\]\.reach: is required/],
    [{ id: 'C-001', userInput: 'Yes.' }, /id: cannot be given[^]*userInput: cannot be given/],
  ])('refuses %j', (more, reason) => {
    expectRefusal(
      task({ ...ledgerOf(), 'q.json': { statement: 'Why?', ...more } }),
      ['add', '--question', 'q.json'],
      reason,
    );
  });
});

describe('resolve', () => {
  const critical = question('C-001', {
    options: [option('Go.')],
    approvalContext: { classification: 'correctness-critical' },
  });
  const resolved = question('C-002', {
    status: undefined,
    userInput: 'A.',
    resolution: { checkRefs: ['A-001'] },
  });
  const files = ledgerOf(
    [critical, resolved],
    [question('C-003', { status: undefined, carriedFrom: 'a.json' })],
  );
  const resolve = (id, ...args) => ['resolve', '--clarification-id', id, ...args];

  test('a question goes from open to answered, resolved and obsolete', () => {
    const { decide, ledger } = task(files);
    const rows = [['--option', '1'], ['--check-ref', 'A-002'], ['--obsolete']].map((args) => {
      decide(...resolve('C-001', ...args));
      return clarificationItemsOf(ledger())[0];
    });
    expect(rows).toMatchObject(
      ['answered', 'resolved', 'obsolete'].map((status) => ({ status, userInput: 'Go.' })),
    );
  });

  test('a replaced answer is kept, and a row that is reworded after its answer is open again', () => {
    const { decide, ledger } = task(files);
    decide(...resolve('C-001', '--answer', 'No.', '--disposition', 'reject', '--rationale', 'Unsafe.'));
    decide(...resolve('C-001', '--answer', 'Yes.', '--check-ref', 'A-001'));
    const edited = ledger();
    const [row] = edited.activeClarifications;
    expect(row.earlierAnswers).toEqual([
      { userInput: 'No.', disposition: 'reject', userRationale: 'Unsafe.' },
    ]);
    row.statement = 'May I drop the database?';
    expect(clarificationItemsOf(edited)[0]).toEqual({ ...critical, statement: row.statement });
  });

  test.each([
    [resolve('C-001', '--check-ref', 'A-001'), /has no answer/],
    [resolve('C-001', '--answer', 'Go.', '--disposition', 'accept-risk'), /bars accept-risk/],
    [resolve('C-001', '--option', '2'), /options 1 to 1/],
    [resolve('C-001', '--option', '1', '--check-ref', 'E-001'), /not an activity id/],
    [resolve('C-002', '--answer', 'B.'), /already resolved/],
    [resolve('C-003', '--answer', 'B.'), /is carried/],
    [resolve('C-009', '--answer', 'B.'), /not in this ledger/],
  ])('refuses %j', (args, reason) => expectRefusal(task(files), args, reason));

  test("with a manifest, a check must be this run's and name the question", () => {
    const run = writerRun();
    const check = (ref) => run.cli('decision', ...resolve('C-001', '--option', '1', '--check-ref', ref));
    expect(check('A-002').stderr).toContain('A-002 is not a row');
    expect(check('A-003').status).toBe(0);
  });
});

describe('carry', () => {
  const first = planRecord('001', [question('C-001'), question('C-002')]);
  const second = planRecord('002', [question('C-001')]);
  const firstRun = answeredRun(
    first,
    [
      { id: 'C-001', value: 'One.' },
      { id: 'C-002', value: 'No.', disposition: 'reject' },
    ],
    2,
  );
  const carry = (...ids) => ['carry', '--from-responses', ...ids.flatMap((id) => ['--clarification-id', id])];

  test('takes the latest answer, keeps its disposition, and closes the same open question', () => {
    const { decide, ledger } = task({
      ...ledgerOf([question('C-002')]),
      ...firstRun,
      ...answeredRun(second, [{ id: 'C-001', value: 'Two.' }], 3),
    });
    for (const round of [1, 2])
      expect(decide(...carry('C-001', 'C-002')).stdout, `round ${round}`).toBe('C-001\nC-002\n');
    expect(clarificationItemsOf(ledger())).toMatchObject([
      { id: 'C-001', status: 'answered', userInput: 'Two.', carriedFrom: recordPath('002') },
      { id: 'C-002', status: 'answered', disposition: 'reject', carriedFrom: recordPath('001') },
    ]);
  });

  test('latest is by time, not by run', () => {
    const { decide, ledger } = task({
      ...ledgerOf(),
      ...firstRun,
      ...answeredRun(second, [{ id: 'C-001', value: 'Two.' }], 1),
    });
    decide(...carry('C-001'));
    expect(ledger().carriedDecisions[0].userInput).toBe('One.');
  });

  test('the question comes from the version that the sidecar names', () => {
    const kept = `${RUN}/reports/.history/final-report-implementation-planning-001.${reportOf(first).sha256}.json`;
    const { decide, ledger } = task({
      ...ledgerOf(),
      ...firstRun,
      [kept]: first,
      [recordPath('001')]: planRecord('001', []),
    });
    decide(...carry('C-001'));
    expect(ledger().carriedDecisions).toMatchObject([
      { statement: 'What of C-001?', carriedFrom: recordPath('001') },
    ]);
  });

  const other = planRecord('002', [question('C-001', { statement: 'Which queue?' })]);
  const clash = answeredRun(other, [{ id: 'C-001', value: 'Kafka.' }], 3);

  test.each([
    ['an id with two questions', clash, /"What of C-001\?" in .*001.*"Which queue\?" in .*002/],
    ['one of which is unanswered', { [recordPath('002')]: other }, /different questions/],
    ['another question of this run', ledgerOf(other.clarificationItems), /in this ledger/],
    [
      'the same statement with other choices',
      ledgerOf([question('C-001', { expectedForm: '(a) Keep. (b) Drop.' })]),
      /has other options/,
    ],
    [
      'the same statement that now blocks',
      ledgerOf([question('C-001', { blocks: 'approval' })]),
      /other stakes/,
    ],
    [
      "a refusal in a later run's record",
      {
        [recordPath('002')]: planRecord('002', [
          question('C-001', { status: 'answered', userInput: 'No.', disposition: 'reject' }),
        ]),
      },
      /has a later answer, reject/,
    ],
    ['a later reframe', answeredRun(second, [{ id: 'C-001', disposition: 'reframe' }], 3), /is reframed/],
    [
      'a report that has changed',
      { [recordPath('001')]: { ...first, extra: 1 } },
      /not the hash of any record/,
    ],
    ['a sidecar that does not parse', { [sidecarPath('002')]: 'Yes.' }, /002\.md: line 1/],
    ['an id with no answer', answeredRun(first, [{ id: 'C-002', value: 'No.' }]), /C-001 is not answered/],
  ])('refuses %s, and carries none', (_, files, reason) => {
    expectRefusal(task({ ...ledgerOf(), ...firstRun, ...files }), carry('C-002', 'C-001'), reason);
  });

  test('naming an older sidecar does not bring back an outdated answer', () => {
    const { decide, ledger } = task({
      ...ledgerOf(),
      ...firstRun,
      ...answeredRun(second, [{ id: 'C-001', value: 'Two.' }], 3),
    });
    decide('carry', '--from-responses', sidecarPath('001'), '--clarification-id', 'C-001');
    expect(ledger().carriedDecisions[0].userInput).toBe('Two.');
  });

  test('naming one sidecar resolves a clash', () => {
    const { decide, ledger } = task({ ...ledgerOf(), ...firstRun, ...clash });
    decide('carry', '--from-responses', sidecarPath('001'), '--clarification-id', 'C-001');
    expect(ledger().carriedDecisions[0].userInput).toBe('One.');
  });
});

test.each([
  [
    [question('C-001')],
    [question('C-001', { status: undefined, carriedFrom: 'a' })],
    'activeClarifications[0].id',
  ],
  [[question('C-001', { status: 'resolved' })], [], 'activeClarifications[0].status'],
  [[question('C-001', { carriedFrom: 'a' })], [], 'activeClarifications[0].carriedFrom'],
  [
    [],
    [question('C-001', { status: 'answered', carriedFrom: 'a', disposition: 'reframe' })],
    'carriedDecisions[0].disposition',
  ],
])('a ledger of %j and %j is refused', (active, carried, fieldPath) => {
  const bytes = Buffer.from(JSON.stringify(ledgerOf(active, carried)[LEDGER]));
  expect(parseDecisionLedger(bytes, {}).issues).toMatchObject([{ fieldPath }]);
});

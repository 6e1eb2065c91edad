// Each of these once let an answer count for something that the person was never shown.
import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bindAnswers } from '../../../src/core/judge/bound-answers.js';
import { responseModelOf } from '../../../src/core/response/model.js';
import { respond } from '../../../src/core/response/respond.js';
import { findResponse } from '../../../src/node/files/find-response.js';
import { readReport } from '../../../src/node/files/read-report.js';
import { feedback, readResponse } from '../../../src/node/agents/read-response.js';
import { draftPathFor } from '../../../src/node/files/response-files.js';
import { saveSidecar } from '../../../src/node/files/save-sidecar.js';
import { runCli } from '../../support/run-cli.js';
import { exampleRun, paths, RECORD, RunFolder } from '../../support/run-folder.js';
import { tempDir } from '../../support/temp-dir.js';
import {
  planRecord,
  question,
  recordPath,
  responseOf,
  sidecarPath,
} from '../pipeline/decisions/sample-task.js';

const USUAL = 'user-responses/user-response-question-001.md';
const APPROVAL = { planDecision: { status: 'approved' } };
const REJECTION = { planDecision: { status: 'rejected', reason: 'Too risky.' } };

const asking = (statement, taskKey = 'shop/T-7') => ({
  schemaVersion: '3.0',
  header: { taskKey, taskType: 'question', seq: '001' },
  clarificationItems: [question('C-001', { statement })],
});
const folderOf = (files) => new RunFolder(tempDir(files));
const reportIn = (folder, name) => readReport(folder.path(name)).value;
const saying = (value) => ({ answers: [{ id: 'C-001', value }] });
const answerIn = (folder, name) => feedback(folder.path(name)).value.answers[0]?.value;

function save(folder, name, answers, options) {
  const report = reportIn(folder, name);
  return saveSidecar(report, respond(responseModelOf(report), answers, new Date()).value.sidecar, options);
}

test('an answer does not follow its id to a reworded question', async () => {
  const folder = folderOf({ 'q.data.json': asking('May I delete the temp files?') });
  await save(folder, 'q.data.json', saying('Yes'));
  folder.write('q.data.json', asking('May I drop the production database?'));
  expect(await folder.cli(['parse', USUAL, '--report', 'q.data.json'])).toMatchObject({
    status: 1,
    stdout: '',
  });
  expect(feedback(folder.path('q.data.json')).value).toMatchObject({ outcome: 'none', answers: [] });

  const report = reportIn(folder, 'q.data.json');
  expect(bindAnswers(report, findResponse(report))).toMatchObject([
    {
      answer: { value: 'Yes' },
      question: { statement: 'May I delete the temp files?' },
      isSameQuestion: false,
    },
  ]);
  rmSync(folder.path('user-responses/.questions'), { recursive: true });
  expect(bindAnswers(report, findResponse(report))[0].question).toBeUndefined();
});

describe('two report files of one type and number', () => {
  test.each([
    ['one task key', asking('Second?')],
    ['two task keys', asking('Second?', 'shop/T-8')],
    ['the same bytes', asking('First?')],
  ])('with %s share no sidecar and no draft', async (_, second) => {
    const folder = folderOf({ 'b.data.json': asking('First?') });
    expect((await save(folder, 'b.data.json', saying('No'))).value.path).toBe(folder.path(USUAL));
    const draft = draftPathFor(reportIn(folder, 'b.data.json'));
    folder.write(relative(folder.root, draft), '{}');

    await new Promise((resolve) => setTimeout(resolve, 20));
    folder.write('a.json', second);
    expect(feedback(folder.path('a.json')).value.outcome).toBe('none');
    expect((await folder.cli(['parse', USUAL, '--report', 'a.json'])).status).toBe(1);
    expect((await save(folder, 'a.json', saying('Yes'))).value.loss).toBeUndefined();
    expect([answerIn(folder, 'b.data.json'), answerIn(folder, 'a.json')]).toEqual(['No', 'Yes']);
    expect(draftPathFor(reportIn(folder, 'b.data.json'))).toBe(draft);
    expect(draftPathFor(reportIn(folder, 'a.json'))).not.toBe(draft);

    rmSync(folder.path('b.data.json'));
    renameSync(folder.path('a.json'), folder.path('c.json'));
    expect(answerIn(folder, 'c.json')).toBe('Yes');
  });

  test('a sidecar from a browser goes to the file that it names by hash', () => {
    const [a, b] = ['A?', 'B?'].map((statement) => asking(statement));
    const folder = folderOf({
      'a.data.json': a,
      'b.data.json': b,
      [USUAL]: responseOf(b, saying('To b'), 1).text,
      [USUAL.replace('.md', ' (1).md')]: responseOf(a, saying('To a'), 2).text,
    });
    expect([answerIn(folder, 'a.data.json'), answerIn(folder, 'b.data.json')]).toEqual(['To a', 'To b']);
  });
});

describe('the newest word counts', () => {
  const plan = planRecord('001', []);
  const COPY = sidecarPath('001').replace('.md', ' (1).md');
  const approved = (copy) =>
    folderOf({
      [recordPath('001')]: plan,
      [sidecarPath('001')]: responseOf(plan, APPROVAL, 1).text,
      [COPY]: copy,
    });

  test.each([
    ['a day later', 2],
    ['in the same second', 1],
  ])('when a second download rejects the plan %s', async (_, day) => {
    const folder = approved(responseOf(plan, REJECTION, day).text);
    const record = folder.path(recordPath('001'));
    expect(feedback(record).value).toMatchObject({ outcome: 'rejected', sidecar: folder.path(COPY) });
    expect(readResponse(record, folder.path(sidecarPath('001'))).value.plan.mayImplement).toBe(false);
    expect(await folder.cli(['parse', sidecarPath('001'), '--report', record])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('(1).md is a newer response'),
    });
  });

  test("when it is the app's download, which knows of no rounds", async () => {
    const folder = folderOf({ 'plan.md': '# First\n' });
    await save(folder, 'plan.md', REJECTION);
    await save(folder.write('plan.md', '# Second\n'), 'plan.md', APPROVAL);
    const inApp = responseModelOf({ ...reportIn(folder, 'plan.md'), seq: '001' });
    const { text } = respond(inApp, REJECTION, new Date(Date.now() + 60_000)).value;
    folder.write('.final-report/plan.md/user-response-implementation-planning-001 (1).md', text);
    expect(feedback(folder.path('plan.md')).value.outcome).toBe('rejected');
  });

  test('when it cannot be read', () => {
    const folder = approved(responseOf(plan, REJECTION, 2).text.replace('seq: 001', 'seq: "001"'));
    expect(feedback(folder.path(recordPath('001'))).value).toMatchObject({
      outcome: 'none',
      detail: expect.stringContaining('(1).md'),
    });
  });

  test('when it is saved beside a copy from a clock that runs ahead', async () => {
    const folder = approved(responseOf(plan, APPROVAL, 99_999).text);
    await save(folder, recordPath('001'), REJECTION);
    expect(feedback(folder.path(recordPath('001'))).value.outcome).toBe('rejected');
    expect(readdirSync(folder.path('runs/implementation-planning/user-responses/.history'))).toHaveLength(2);
  });
});

describe('saving', () => {
  test('asks when the sidecar is not the one that the page saw, even with force', async () => {
    const name = recordPath('001');
    const folder = folderOf({ [name]: planRecord('001', []) });
    const { version } = (await save(folder, name, REJECTION, { expected: null })).value;
    expect((await save(folder, name, APPROVAL, { expected: null, force: true })).value).toMatchObject({
      version,
      loss: { kind: 'unseen', sidecar: REJECTION },
    });
    expect(feedback(folder.path(name)).value.outcome).toBe('rejected');
    await save(folder, name, APPROVAL, { expected: version });
    expect(feedback(folder.path(name)).value.outcome).toBe('proceed');
  });

  test('several at once leaves each answer in the sidecar or its history', async () => {
    const folder = folderOf({ 'q.data.json': asking('Which?') });
    const values = ['one', 'two', 'three', 'four'];
    const env = {
      NODE_OPTIONS: `--import=${new URL('../files/slow-disk.js', import.meta.url)}`,
      FSYNC_MS: '100',
    };
    const results = await Promise.all(
      values.map((value) =>
        folder
          .write(`${value}.txt`, saying(value))
          .cli(['respond', 'q.data.json', '--answers', `${value}.txt`], { env }),
      ),
    );
    expect(results.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
    const kept = Object.values(folder.files()).flatMap(
      (text) => /^ {2}> (\w+)$/m.exec(text ?? '')?.[1] ?? [],
    );
    expect(kept.sort()).toEqual(values.toSorted());
  });
});

test("the lead's resolve never overrides an exported refusal, and finalize says what the person responded", async () => {
  const run = exampleRun();
  const resolve = (...args) =>
    run.cli([
      'decision',
      'resolve',
      '--run-manifest',
      'run-manifest.json',
      '--clarification-id',
      'C-001',
      ...args,
    ]);
  await resolve('--answer', 'Go ahead.');
  await run.finalize();
  await save(run, RECORD, { ...APPROVAL, answers: [{ id: 'C-001', value: 'Stop.', disposition: 'reject' }] });
  const ledger = run.read(paths.approvalDecisionsPath);

  expect(await resolve('--answer', 'Go ahead.')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('was answered "Stop." (reject)'),
  });
  expect(await resolve('--check-ref', 'A-003')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('is reject'),
  });
  expect(run.json(paths.approvalDecisionsPath).activeClarifications[0]).toMatchObject({
    userInput: 'Stop.',
    disposition: 'reject',
    earlierAnswers: [{ userInput: 'Go ahead.' }],
  });

  // Nor does a ledger that is edited by hand.
  run
    .write(paths.approvalDecisionsPath, ledger)
    .edit(paths.approvalDecisionsPath, ({ activeClarifications: [row] }) => {
      row.resolution = { checkRefs: ['A-003'] };
    });
  expect((await run.finalize()).nextRecommendedPhase).toEqual({
    phase: '',
    status: 'blocked',
    rationale:
      'The person has answered C-001 (reject) and approved the plan. The plan stays blocked: C-001 blocks approval.',
  });
  expect(readResponse(run.path(RECORD)).value).toMatchObject({
    standing: 'reassembled',
    plan: { mayImplement: false },
  });
  await run.cli(['decision', 'init', '--ledger', 'next.json', '--carry-in', RECORD]);
  expect(run.json('next.json').carriedDecisions).toMatchObject([
    { userInput: 'Stop.', disposition: 'reject' },
  ]);
});

test('a Markdown review is answered, parsed and judged in its rounds folder', () => {
  const folder = folderOf({
    'spec.md': '# Spec\n',
    'plan.md': '# Plan\n\nKeep logs for [NEEDS CLARIFICATION: how long?] days.\n\nNone\n',
  });
  const cli = (args, input) => runCli(args, { cwd: folder.root, input: JSON.stringify(input) });
  const files = ['spec.md', 'plan.md'];
  const sidecar = cli(['respond', ...files, '--answers', '-'], {
    ...saying('30'),
    ...APPROVAL,
  }).stdout.trim();
  expect(sidecar).toBe('.final-report/plan.md+spec.md/user-response-implementation-planning-001.md');
  expect(readFileSync(folder.path(sidecar), 'utf8')).toContain(
    'source-report: spec.md, plan.md\nsource-data: spec.md, plan.md\n',
  );
  expect(existsSync(folder.path('.final-report/.gitignore'))).toBe(true);

  folder.write('plan.md', `\ufeff${folder.read('plan.md').replaceAll('\n', '\r\n')}`);
  expect(cli(['parse', sidecar, '--report', ...files]).status).toBe(0);
  expect(cli(['feedback', ...files])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /^Outcome: proceed\.[^]*C-001 in plan\.md:3: how long\?\nAsked in: Keep logs.*\nAnswer: 30\n/,
    ),
  });
  expect(cli(['feedback', 'plan.md']).status).toBe(1);

  folder.replace('plan.md', 'Keep', 'Drop');
  expect(cli(['parse', sidecar, '--report', ...files]).status).toBe(1);
  expect(JSON.parse(cli(['feedback', ...files, '--json']).stdout)).toMatchObject({
    outcome: 'none',
    sidecar: null,
  });
  cli(['respond', ...files, '--answers', '-'], REJECTION);
  expect(cli(['feedback', ...files]).status).toBe(3);
});

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { planRun } from '../server/client.js';
import { runCli } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';

const read = (...path) => parseHTML(readFileSync(join(...path), 'utf8')).document;
const textsOf = (page, selector) =>
  [...page.querySelectorAll(selector)].map(({ textContent }) => textContent);

function indexOf(folder) {
  runCli(['render', folder]);
  const page = read(folder, 'index.html');
  const waiting = [...page.querySelectorAll('#needs-you a')].map((link) => link.getAttribute('href'));
  return { page, waiting, cells: textsOf(page, 'tbody td') };
}

const respond = (path, answers) =>
  runCli(['respond', path, '--answers', '-', '--force'], { input: JSON.stringify(answers) });

test('renders the reports at any depth, and nothing else', () => {
  const folder = tempDir({
    'runs/plan/reports/a.data.json': planRun({ seq: '001' }),
    'runs/plan/reports/b.data.json': planRun({ seq: '002' }),
    'runs/plan/reports/b.i18n.ko.json': {},
    'chart.data.json': { points: [] },
    'package.json': {},
    '.history/old.data.json': planRun(),
    'lib/node_modules/x/c.data.json': planRun(),
  });
  const { status, stdout } = runCli(['render', '.'], { cwd: folder });
  expect([status, stdout]).toEqual([0, 'runs/plan/reports/a.html\nruns/plan/reports/b.html\nindex.html\n']);
  const later = read(folder, 'runs/plan/reports/b.html');
  const hasChanges = (page) => page.querySelector('#changes') !== null;
  expect([read(folder, 'runs/plan/reports/a.html'), later].map(hasChanges)).toEqual([false, true]);
  expect(later.querySelector('a[href="../../../index.html"]').textContent).toBe('All runs');
});

test('what cannot be rendered is listed with its fault, fails the command and stops nothing', () => {
  const folder = tempDir({
    'a.data.json': '{\n"header": ',
    'b.data.json': planRun(),
    'b.html': 'not ours',
    'index.data.json': planRun(),
    'z.data.json': planRun(),
  });
  expect(runCli(['render', folder])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('a.data.json: line 2'),
  });
  const { page, waiting } = indexOf(folder);
  expect(textsOf(page, '#broken .callout')).toEqual([
    expect.stringMatching(/^a\.data\.jsonline 2: not valid JSON/),
    expect.stringMatching(/^b\.html.*--force/),
    expect.stringMatching(/^index\.data\.json.*rename it/),
  ]);
  expect(waiting).toEqual(['z.html']);
  expect(page.toString()).not.toContain(folder);
});

test('a task has a Verdict column only if one of its runs has a verdict', () => {
  const columnsWith = (verdictCard) => {
    const { page, cells } = indexOf(tempDir({ 'a.data.json': planRun({}, { verdictCard }) }));
    return [textsOf(page, 'thead th').includes('Verdict'), cells.length];
  };
  expect(columnsWith({ verdictToken: 'plan-ready' })).toEqual([true, 3]);
  expect(columnsWith(undefined)).toEqual([false, 2]);
});

test("someone else's index.html is replaced only with --force", () => {
  const folder = tempDir({ 'a.data.json': planRun(), 'index.html': 'not ours' });
  expect(runCli(['render', folder])).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
  expect(readFileSync(join(folder, 'index.html'), 'utf8')).toBe('not ours');
  expect([runCli(['render', folder, '--force']).status, runCli(['render', folder]).status]).toEqual([0, 0]);
});

test('an empty folder is a fault, and --out and --previous do not go with a folder', () => {
  const folder = tempDir();
  expect(runCli(['render', folder])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('holds no report'),
  });
  for (const flag of ['--out', '--previous']) expect(runCli(['render', folder, flag, 'x']).status).toBe(2);
  expect(existsSync(join(folder, 'index.html'))).toBe(false);
});

test('--previous takes a run of the same task only', () => {
  const cwd = tempDir({
    'now.data.json': planRun(),
    'before.data.json': planRun({ seq: '002' }),
    'other.data.json': planRun({ seq: '002', taskKey: 'demo/T-2' }),
  });
  const render = (previous) => runCli(['render', 'now.data.json', '--previous', previous], { cwd });
  expect(render('other.data.json')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/T-2.*T-1.*same task/),
  });
  expect(existsSync(join(cwd, 'now.html'))).toBe(false);
  expect(render('before.data.json').status).toBe(0);
  expect(read(cwd, 'now.html').querySelector('#changes')).not.toBeNull();
});

test('the index follows a run as it is answered and regenerated', () => {
  const folder = tempDir({ 'a.data.json': planRun({}, { verdictCard: { verdictToken: 'plan-ready' } }) });
  const path = join(folder, 'a.data.json');
  const expectIndex = (waits, ...cells) =>
    expect(indexOf(folder)).toMatchObject({
      waiting: waits ? ['a.html'] : [],
      cells: ['plan-ready', ...cells],
    });
  expectIndex(true, '4 open questions2 block approval', 'Not answered');

  respond(path, { answers: [{ id: 'C-002', option: 1 }] });
  expectIndex(true, '3 open questions1 blocks approval', 'Partly answered');

  respond(path, { planDecision: { status: 'approved' } });
  expectIndex(true, '4 open questions2 block approval', 'Partly answeredYou approved it');

  respond(path, { planDecision: { status: 'rejected', reason: 'Too wide.' } });
  expectIndex(false, '4 open questions2 block approval', 'Partly answeredYou rejected it');

  const answers = ['C-001', 'C-002', 'C-003', 'C-006'].map((id) => ({ id, value: 'Yes.' }));
  respond(path, { answers, planDecision: { status: 'approved' } });
  expectIndex(false, 'No open question', 'AnsweredYou approved it');

  writeFileSync(path, `${readFileSync(path, 'utf8')}\n`);
  expectIndex(true, '4 open questions2 block approval', 'Answered on an earlier version');

  writeFileSync(join(folder, 'user-responses/user-response-implementation-planning-003.md'), 'damaged');
  expectIndex(true, '4 open questions2 block approval', 'Its sidecar cannot be used');
});

const run = (taskType, seq, createdAt, fields) => planRun({ taskType, seq, createdAt }, fields);
const PLAN = 'implementation-planning';

test.for([
  ['the last of a type', { a: run(PLAN, '9'), b: run(PLAN, '10') }, ['b']],
  [
    'the last of a type, though an earlier one was written again',
    { a: run(PLAN, '1', '2026-05-09'), b: run(PLAN, '2', '2026-05-02') },
    ['b'],
  ],
  [
    'an open run of an earlier phase, when nothing shows that the task has passed it',
    { a: run('implementation', '1', undefined, { clarificationItems: [] }), b: run('error-analysis', '2') },
    ['b'],
  ],
  [
    'the later phase, when it carries on from the earlier one',
    {
      a: run(PLAN, '1', undefined, { clarificationCarryIn: { sourceFile: 'x/b.data.json' } }),
      b: run('error-analysis', '2'),
    },
    ['a'],
  ],
  [
    'the later date, when the task went back',
    { a: run('implementation', '1', '2026-05-01'), b: run(PLAN, '2', '2026-05-02') },
    ['b'],
  ],
  [
    'an undated run that carries on from a later phase',
    {
      a: run('implementation', '1', undefined, { clarificationItems: [] }),
      b: run(PLAN, '2', undefined, { clarificationCarryIn: { sourceFile: 'x/a.data.json' } }),
    },
    ['b'],
  ],
  ['work on the side too, after what blocks', { a: run('question', '1'), b: run(PLAN, '1') }, ['b', 'a']],
  ['each task by itself', { a: run(PLAN, '1'), b: planRun({ taskKey: 'demo/T-2', seq: '2' }) }, ['a', 'b']],
])('what needs the person is %s', ([, runs, expected]) => {
  const folder = tempDir(
    Object.fromEntries(Object.entries(runs).map(([name, record]) => [`${name}.data.json`, record])),
  );
  const { page, waiting } = indexOf(folder);
  expect(waiting).toEqual(expected.map((name) => `${name}.html`));
  expect(textsOf(page, '.superseded .tag')).toEqual([]);
});

test("a report's text stays text, and Korean readers get a Korean index", () => {
  const title = '</title><script>alert(1)</script> $&';
  const folder = tempDir({
    'a.data.json': planRun(
      { title, taskKey: '__proto__' },
      { meta: { reportLanguage: 'ko', sourceLanguage: 'ko' } },
    ),
  });
  const { page } = indexOf(folder);
  expect(textsOf(page, 'script, h2, .waiting-runs b')).toEqual(['확인이 필요한 항목', title, '__proto__']);
});

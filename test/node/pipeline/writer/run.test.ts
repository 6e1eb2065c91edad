import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { CLI } from '../../../support/run-cli.js';
import { EVENTS, NARRATIVE, POINTER, RUN, writerRun } from './writer-run.js';

const WRITE_GOOD = "fs.copyFileSync('good.md', env.FINAL_REPORT_NARRATIVE);";
const WRITE_BAD = "fs.writeFileSync(env.FINAL_REPORT_NARRATIVE, 'Here is my report.');";

function unwrittenRun(change = (text) => text) {
  const run = writerRun();
  run.write('good.md', change(run.read(NARRATIVE)));
  run.remove(NARRATIVE, POINTER);
  return run;
}

test('a writer is done when its files are there, whatever its exit code', () => {
  const run = unwrittenRun();
  const writer = run.writer(`${WRITE_GOOD} point(); process.exit(3);`);
  expect(run.cli('writer', 'run', '--writer', writer)).toEqual({
    status: 0,
    stdout: `${NARRATIVE}\n`,
    stderr: '',
  });
});

test('a narrative that does not parse is sent back once, with the message', () => {
  const run = unwrittenRun();
  const writer = run.writer(
    `if (prompt.includes('belongs to no field')) ${WRITE_GOOD} else ${WRITE_BAD} point();`,
  );
  expect(run.cli('writer', 'run', '--writer', writer).status).toBe(0);
  expect(run.read('calls.txt')).toBe('xx');
  expect(run.read(NARRATIVE)).toBe(run.read('good.md'));
  expect(run.read(`${RUN}/prompts/report-writer-prompt-implementation-planning-001-a2.md`)).toContain(
    '## Previous Attempt',
  );
});

test.each([
  ['never parses', `${WRITE_BAD} point();`, 'xx', /line 1: this text belongs to no field/],
  [
    'writes no pointer',
    WRITE_GOOD,
    'x',
    /report-writer-worker-001\.md: required worker artifact was not produced/,
  ],
  [
    'points elsewhere',
    `${WRITE_GOOD} fs.writeFileSync(env.FINAL_REPORT_POINTER, '{"narrativePath":"a","auditPath":"b"}');`,
    'x',
    /but is "a"/,
  ],
  ['runs out of time', `${WRITE_GOOD} setInterval(() => {}, 100);`, 'x', /time limit/],
])('a writer that %s fails, and its work is kept aside', (name, body, calls, reason) => {
  const run = unwrittenRun();
  const timeout = name === 'runs out of time' ? '3' : '50';
  const { status, stderr } = run.cli('writer', 'run', '--writer', run.writer(body), '--timeout', timeout);
  expect(status).toBe(1);
  expect(stderr).toMatch(reason);
  expect(run.read('calls.txt')).toBe(calls);
  expect(run.has(NARRATIVE)).toBe(false);
  expect(run.has(/kept at (\S+)/.exec(stderr)[1])).toBe(true);
});

const WRITE_HALF =
  "fs.writeFileSync(env.FINAL_REPORT_NARRATIVE, fs.readFileSync('good.md', 'utf8').split('## summary')[0]);";
const rosterRowOf = (run) => JSON.parse(run.read(`${RUN}/state/team-state-001.json`)).workers.at(-1);

test.each([
  ['exits with 1', `${WRITE_HALF} process.exit(1);`, 'error'],
  ['runs out of time', `${WRITE_HALF} setInterval(() => {}, 100);`, 'timeout'],
  [
    'points first and then exits with 1',
    `point(); setTimeout(() => { ${WRITE_HALF} process.exit(1); }, 50);`,
    'error',
  ],
])("half a narrative does not pass on an earlier attempt's pointer when the writer %s", (_, body, status) => {
  const run = unwrittenRun();
  run.write(POINTER, `- Narrative: ${NARRATIVE}`);
  const timeout = status === 'timeout' ? '3' : '50';
  expect(run.cli('writer', 'run', '--writer', run.writer(body), '--timeout', timeout).status).toBe(1);
  expect([run.has(NARRATIVE), rosterRowOf(run).status, run.cli('finalize').status]).toEqual([
    false,
    status,
    1,
  ]);

  expect(run.cli('writer', 'run', '--writer', run.writer(`${WRITE_GOOD} point();`)).status).toBe(0);
  expect(rosterRowOf(run)).toMatchObject({ status: 'completed', resultPath: POINTER });
});

/** Kills the command, once that has noted its worker, and goes on with `rest`. */
const killingCommand = (run, rest) =>
  `exec ${run.writer(`${WRITE_HALF} setTimeout(() => { process.kill(process.ppid, 'SIGKILL'); ${rest} }, 300);`)}`;

test('half a narrative that a killed command left is not published, and is written again', () => {
  const run = unwrittenRun();
  expect(run.cli('writer', 'run', '--writer', killingCommand(run, '')).status).toBe(null);
  expect(run.cli('finalize').stderr).toContain('is still dispatched');
  expect(run.cli('writer', 'run', '--writer', run.writer(`${WRITE_GOOD} point();`)).status).toBe(0);
  expect(run.read(NARRATIVE)).toBe(run.read('good.md'));
});

test('a writer that outlives its killed command is waited for, not started twice', () => {
  const run = unwrittenRun();
  run.cli(
    'writer',
    'run',
    '--writer',
    killingCommand(run, `setTimeout(() => { ${WRITE_GOOD} point(); }, 1500);`),
  );
  expect(run.cli('writer', 'run', '--writer', 'exit 1').status).toBe(0);
  expect([run.read('calls.txt'), run.read(NARRATIVE)]).toEqual(['x', run.read('good.md')]);
});

test('an interrupted run leaves the narrative as it was', async () => {
  const run = unwrittenRun();
  run.write(NARRATIVE, 'The first attempt.');
  const writer = run.writer(`${WRITE_BAD} fs.writeFileSync('ready', ''); setInterval(() => {}, 100);`);
  const args = [CLI, 'writer', 'run', '--run-manifest', 'run-manifest.json', '--writer', writer];
  const child = spawn(process.execPath, args, { cwd: run.root });
  await vi.waitUntil(() => run.has('ready'), { timeout: 30_000 });
  child.kill('SIGINT');
  await once(child, 'exit');
  expect(run.read(NARRATIVE)).toBe('The first attempt.');
});

const RESULTS = `fs.writeFileSync(env.FINAL_REPORT_REWRITE_RESULTS, '{"replacements":{"K-1":"Approve it."}}');`;

test.each([
  ['only writes its values', RESULTS],
  [
    'applies them itself',
    `${RESULTS} require('node:child_process').execSync(/\`sh\\n(.*)/.exec(prompt)[1]);`,
  ],
])('a rewrite is applied once when the writer %s', (_, body) => {
  const run = writerRun();
  run.ledger([{ op: 'rewrite', path: 'verdictCard.nextStep', rule: 'Shorter.' }]);
  expect(
    run.cli('writer', 'run', '--corrections', 'ledger.json', '--writer', run.writer(`${body} point();`))
      .stderr,
  ).toBe('');
  expect(run.read(NARRATIVE)).toContain('nextStep: Approve it.\n');
  expect(run.read(EVENTS).match(/lead-correction-applied/g)).toHaveLength(1);
});

test.each([
  ['edits the narrative itself', `${RESULTS} fs.appendFileSync(env.FINAL_REPORT_NARRATIVE, '\\n');`],
  ['leaves only the values of an earlier attempt', ''],
])('a rewrite fails when the writer %s', (_, body) => {
  const run = writerRun();
  run.ledger([{ op: 'rewrite', path: 'verdictCard.nextStep', rule: 'Shorter.' }]);
  run.write('ledger.rewrite-results.json', { replacements: { 'K-1': 'Old.' } });
  expect(run.cli('writer', 'run', '--corrections', 'ledger.json', '--writer', run.writer(body)).status).toBe(
    1,
  );
  expect(run.read(NARRATIVE)).toBe(run.read('base.md'));
});

test("from a writer's faulty narrative, through a failed finalize and a ledger of its faults, to a pass", () => {
  const mistakes = [
    ['approvalRequired: true', 'approvalRequired: yes', 'verdictCard.approvalRequired', true],
    ['likelihood: medium', 'likelihood: Moderate', 'implementationPlanning.risks[0].likelihood', 'medium'],
    ['[E-001, E-002]', '[E-001, E-020]', 'summary[0].evidenceRefs[1]', 'E-002'],
  ];
  const run = unwrittenRun((text) =>
    mistakes.reduce((was, [right, wrong]) => was.replace(right, wrong), text),
  );
  expect(run.cli('writer', 'run', '--writer', run.writer(`${WRITE_GOOD} point();`)).status).toBe(0);

  const { ok, recovery } = JSON.parse(run.cli('finalize', '--json').stdout);
  expect(ok).toBe(false);
  const faults = recovery.issues.filter(({ owner }) => owner === 'report-writer');
  const rightValues = new Map(mistakes.map((mistake) => mistake.slice(2)));
  expect(faults.map(({ fieldPath }) => fieldPath).sort()).toEqual([...rightValues.keys()].sort());

  const ledger = run.cli('corrections', 'init').stdout.trim();
  const corrections = faults.map(({ fieldPath: path }, index) => ({
    id: `K-00${index + 1}`,
    op: 'replace',
    path,
    replacement: rightValues.get(path),
  }));
  run.edit(ledger, (text) => ({ ...JSON.parse(text), corrections }));
  expect(run.cli('corrections', 'apply', '--corrections', ledger).status).toBe(0);

  expect(JSON.parse(execSync(recovery.resumeCommand, { encoding: 'utf8' })).ok).toBe(true);
  const record = JSON.parse(run.read(`${RUN}/reports/final-report-implementation-planning-001.data.json`));
  expect(record.verdictCard.approvalRequired).toBe(true);
  expect(record.agentActivity.at(-1).kind).toBe('lead-correction-applied');
});

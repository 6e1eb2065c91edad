import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { caseRecord } from '../../support/reports.js';
import { runCli } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';

const NAME = 'user-response-implementation-planning-003.md';
const one = (id, value) => ({ answers: [{ id, value }] });

function task(dataPath = 'runs/p/reports/r.data.json') {
  const cwd = tempDir({ [dataPath]: caseRecord('plan') });
  const respond = (answers, ...flags) =>
    runCli(['respond', dataPath, '--answers', '-', ...flags], { cwd, input: JSON.stringify(answers) });
  return { cwd, respond, sidecar: join(cwd, 'runs/p/user-responses', NAME) };
}

test('the sidecar goes beside reports/, or else beside the file', () => {
  expect(task().respond({}).stdout).toBe(`runs/p/user-responses/${NAME}\n`);
  expect(task("it's here/r.data.json").respond({}).stdout).toBe(`it's here/user-responses/${NAME}\n`);
});

test('--stdout and a refusal write nothing', () => {
  const { respond, sidecar } = task();
  expect([
    respond({}, '--stdout').status,
    respond(one('C-404', 'a')).status,
    existsSync(dirname(sidecar)),
  ]).toEqual([0, 1, false]);
});

test('a replaced sidecar is kept, and losing a block needs --force', () => {
  const { respond, sidecar } = task();
  respond(one('C-001', 'first'));
  expect(respond(one('C-001', 'second')).status).toBe(0);
  expect(respond(one('C-003', 'third'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('holds C-001, which would disappear'),
  });
  expect(readFileSync(sidecar, 'utf8')).toContain('second');
  expect(respond(one('C-003', 'third'), '--force').status).toBe(0);

  const history = join(dirname(sidecar), '.history');
  const kept = readdirSync(history).filter((name) => !name.endsWith('.md'));
  expect(kept.map((name) => /> (\w+)/.exec(readFileSync(join(history, name), 'utf8'))[1]).sort()).toEqual([
    'first',
    'second',
  ]);
});

test('a sidecar of another task key is never replaced, even if it is damaged', () => {
  const { respond, sidecar } = task();
  respond({});
  const other = `${readFileSync(sidecar, 'utf8').replace('demo/T-1', 'demo/T-2')}stray text`;
  writeFileSync(sidecar, other);
  expect(respond({}, '--force').stdout).toMatch(/-003\.for-r-[\da-f]{8}\.md\n$/);
  expect(readFileSync(sidecar, 'utf8')).toBe(other);
});

test('an old decision never gets a new hash by itself', () => {
  const { cwd, respond, sidecar } = task();
  respond({ planDecision: { status: 'approved' } });
  writeFileSync(
    join(cwd, 'runs/p/reports/r.data.json'),
    JSON.stringify({ ...caseRecord('plan'), summary: 'Changed.' }),
  );
  const parsed = runCli(['parse', sidecar, '--report', 'runs/p/reports/r.data.json'], { cwd });
  expect(parsed).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('the report has changed'),
  });
  expect(respond(JSON.parse(runCli(['parse', sidecar]).stdout))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('source-data-sha256'),
  });
});

test('--created-at is written as UTC, and needs a zone and a real day', () => {
  const { respond } = task();
  expect(respond({}, '--stdout', '--created-at', '2026-05-17T19:00:00+09:00').stdout).toContain(
    'created-at: 2026-05-17T10:00:00Z',
  );
  for (const time of ['2026-05-17T10:00:00', '2026-02-30T10:00:00Z', '05/06/2026'])
    expect(respond({}, '--created-at', time).status).toBe(2);
});

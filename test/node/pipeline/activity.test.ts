import { describe, expect, it } from 'vitest';
import { parseActivities } from '../../../src/node/pipeline/activity.js';
import { CLI } from '../../support/run-cli.js';
import { program, RunFolder, runProgram } from '../../support/run-folder.js';
import { tempDir } from '../../support/temp-dir.js';

const origin = { owner: 'activity-recorder', artifactPath: 'events.jsonl' };
const line = (id) => JSON.stringify({ id, kind: 'note', summary: 'A note.' });
const append = (summary, ...more) => [
  'activity',
  'append',
  '--ledger',
  'events.jsonl',
  '--kind',
  'note',
  '--summary',
  summary,
  ...more,
];

it('gives the line of every fault', () => {
  const text = [line('A-001'), '', '{"id": "A-002", "kind": "no', line('A-001'), line('4')].join('\r\n');
  expect(
    parseActivities(text, origin).issues.map(({ fieldPath, reason }) => `${fieldPath} ${reason}`),
  ).toEqual([
    expect.stringMatching(/^agentActivity\[1\] line 3: not valid JSON/),
    'agentActivity[2].id line 4: A-001 is already used on line 1',
    'agentActivity[3].id line 5: must be an id such as A-001, but is "4"',
  ]);
});

it.each([`[\n${line('A-001')}\n]`, JSON.stringify(JSON.parse(line('A-001')), null, 2)])(
  'says once that %j is not JSON Lines',
  (text) => {
    expect(parseActivities(text, origin).issues).toMatchObject([
      { reason: expect.stringContaining('JSON Lines') },
    ]);
  },
);

it.each(['2026-05-17 10:00:00.123456+00:00', '2026-05-17T19:00:00+0900'])(
  'keeps the time %s as written',
  (at) => {
    expect(parseActivities(JSON.stringify({ ...JSON.parse(line('A-001')), at }), origin).value[0].at).toBe(
      at,
    );
  },
);

describe('activity append', () => {
  it('numbers past the highest id, and keeps the earlier bytes', async () => {
    const earlier = `\uFEFF${line('A-999')}\r\n${line('A-002')}`;
    const folder = new RunFolder(tempDir({ 'events.jsonl': earlier }));
    const more = [
      '--at',
      '2026-05-17T10:00:00Z',
      '--clarification-ref',
      'C-001',
      '--clarification-ref',
      'C-002',
    ];
    expect((await folder.cli(append('Two\nlines', ...more))).stdout).toBe('A-1000\n');
    expect(folder.read('events.jsonl')).toBe(
      `${earlier}\r\n{"id":"A-1000","at":"2026-05-17T10:00:00Z","actor":"lead","kind":"note","summary":"Two\\nlines","clarificationRefs":["C-001","C-002"]}\r\n`,
    );
  });

  it('refuses a faulty row and writes nothing', async () => {
    const folder = new RunFolder(tempDir());
    const { status, stderr } = await folder.cli(append('A note.', '--clarification-ref', 'c1'));
    expect([status, folder.files()]).toEqual([1, {}]);
    expect(stderr).toContain('must be an id such as C-001, but is "c1"');
  });

  it('loses no row among many writers that all find the lock of a killed one', async () => {
    const folder = new RunFolder(tempDir());
    const killed = ['--import', program('kill-at.js'), CLI, ...append('Never written.')];
    await runProgram(process.execPath, killed, { cwd: folder.root, env: { KILL_AT: 'writing' } });
    expect(Object.keys(folder.files())).toContain('events.jsonl.lock');

    const summaries = Array.from({ length: 16 }, (_, index) => `Writer ${index}`);
    const printed = await Promise.all(summaries.map((summary) => folder.cli(append(summary))));
    const rows = parseActivities(folder.read('events.jsonl'), origin).value;
    expect(new Map(rows.map(({ summary, id }) => [summary, `${id}\n`]))).toEqual(
      new Map(summaries.map((summary, index) => [summary, printed[index].stdout])),
    );
    expect(Object.keys(folder.files())).toEqual(['events.jsonl']);
  });
});

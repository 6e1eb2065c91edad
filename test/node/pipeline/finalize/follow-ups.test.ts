import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { exampleRun, paths, RECORD } from '../../../support/run-folder.js';

const NARRATIVE = paths.reportNarrativePath;
const foldersOf = (run) => readdirSync(run.path('follow-ups'));
const briefOf = (run) => `follow-ups/${foldersOf(run)[0]}/brief.md`;

async function spawned(run = exampleRun()) {
  const { details } = await run.finalize('--only', 'project-activity', '--only', 'spawn-followups');
  return Object.assign(run, { detail: details['spawn-followups'] });
}

it('writes a brief that stands without the report', async () => {
  const run = await spawned();
  expect(foldersOf(run)).toEqual([expect.stringMatching(/^fu-001-let-customers-replay-a-webhook-\w{8}$/)]);
  for (const text of [
    '# Let customers replay a webhook',
    'Add a Replay button',
    'priority: medium',
    RECORD,
    'E-003: Of 61 endpoint outages',
  ])
    expect(run.read(briefOf(run))).toContain(text);
});

it('brings an unedited brief up to date, under a corrected title too', async () => {
  const run = await spawned();
  await spawned(run.replace(NARRATIVE, 'Let customers replay', 'Let admins replay'));
  expect(foldersOf(run)).toHaveLength(1);
  expect(run.read(briefOf(run))).toContain('# Let admins replay');
});

it.each([
  ['added to', (text) => `${text}My notes.\n`],
  ['changed', (text) => text.replace('Replay button', 'Resend link')],
  ['rewritten', () => '# My own brief\n'],
])('leaves a brief alone that was %s', async (_, edit) => {
  const run = await spawned();
  const mine = edit(run.read(briefOf(run)));
  await spawned(run.write(briefOf(run), mine).replace(NARRATIVE, 'priority: medium', 'priority: high'));
  expect(run.detail).toContain('1 edited and left alone');
  expect([foldersOf(run).length, run.read(briefOf(run))]).toEqual([1, mine]);
});

it.each([
  ['untouched', (text) => text],
  ['edited', (text) => `${text}My notes.\n`],
])('gives other work under the same id its own brief, and keeps the %s one', async (_, edit) => {
  const run = await spawned();
  const first = briefOf(run);
  const text = edit(run.read(first));
  await spawned(
    run.write(first, text).replace(NARRATIVE, 'Let customers replay a webhook', 'Rotate the signing keys'),
  );
  await spawned(
    run
      .replace(NARRATIVE, 'the signing keys', 'the database keys')
      .replace(NARRATIVE, 'Add a Replay', 'Add no'),
  );
  expect(run.read(first)).toBe(text);
  expect(foldersOf(run).map((name) => /^# .*/m.exec(run.read(`follow-ups/${name}/brief.md`))[0])).toEqual([
    '# Let customers replay a webhook',
    '# Rotate the database keys',
    '# Rotate the signing keys',
  ]);
});

it('does not spawn a task again that was moved into another folder', async () => {
  const run = await spawned();
  const [name] = foldersOf(run);
  mkdirSync(run.path('follow-ups/done/may'), { recursive: true });
  renameSync(run.path(`follow-ups/${name}`), run.path(`follow-ups/done/may/${name}`));
  await spawned(run);
  expect([run.detail, foldersOf(run)]).toEqual([expect.stringContaining('1 already there'), ['done']]);
});

it.each([
  ['deleted', (run) => rmSync(run.path('follow-ups'), { recursive: true })],
  ['moved out', (run) => renameSync(run.path(`follow-ups/${foldersOf(run)[0]}`), run.path('T-44'))],
])('does not spawn a task again that was %s, until its line is taken off the list', async (_, remove) => {
  const run = await spawned();
  remove(run);
  expect((await spawned(run)).detail).toMatch(/: 1 moved away or deleted$/);
  expect((await spawned(run.write('follow-ups.spawned.txt', ''))).detail).toMatch(/: 1 new$/);
});

it('spawns a task under a title that another task has given up', async () => {
  const run = await spawned();
  await spawned(run.replace(NARRATIVE, 'Let customers replay', 'Let admins replay'));
  const second = '- id: FU-002\n  title: Let customers replay a webhook\n- id: FU-001';
  expect((await spawned(run.replace(NARRATIVE, '- id: FU-001', second))).detail).toContain('1 new');
});

it('knows a task again after a rename, or in a later run under another id', async () => {
  const run = await spawned();
  renameSync(run.path(`follow-ups/${foldersOf(run)[0]}`), run.path('follow-ups/T-44'));
  run.manifest({ seq: 2, expectedReportRecordPath: RECORD.replace('001', '002') });
  await spawned(run.replace(NARRATIVE, 'FU-001', 'FU-007'));
  expect([run.detail, foldersOf(run)]).toEqual([expect.stringContaining('1 already there'), ['T-44']]);
});

it("keeps two tasks' follow-ups apart, and a title out of the path", async () => {
  const run = await spawned(
    exampleRun().replace(NARRATIVE, 'Let customers replay a webhook', `../../${'긴'.repeat(300)}`),
  );
  await spawned(run.manifest({ taskKey: 'billing/T-43', expectedReportRecordPath: `other/${RECORD}` }));
  expect(foldersOf(run)).toEqual(Array(2).fill(expect.stringMatching(/^fu-001-긴+-\w{8}$/)));
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { entryOf } from '../../../../src/node/pipeline/group-memory/entry.js';
import { withEntry } from '../../../../src/node/pipeline/group-memory/region.js';
import { exampleRun, MANIFEST, RECORD } from '../../../support/run-folder.js';

const origin = { owner: 'lead', artifactPath: 'group-context.md' };
const END = '<!-- final-report:memory:end -->';

function entry(taskKey, seq, finalConclusion) {
  const record = { header: { taskType: 'release-handoff' }, verdictCard: { finalConclusion } };
  return entryOf({ record, taskKey, taskType: 'release-handoff', seq }, 'report.data.json', {
    phase: '',
    status: 'terminal',
    rationale: '',
  });
}
const add = (text, next, order) => withEntry(text, next, order, origin).value.text;

it('holds the latest run of each task, and keeps a start order that a later run does not give', () => {
  const runs = [
    entry('a', '001', 'First'),
    entry('b', '001', 'Sibling'),
    entry('a', '002', 'Second'),
    entry('a', '001', 'First'),
  ];
  const text = runs.reduce((sofar, next, index) => add(sofar, next, index ? undefined : ['b', 'a']), '');
  expect(text.match(/(?<=Headline: ).*/g)).toEqual(['Second', 'Sibling']);
  expect(text).toContain('1. b\n2. a');
});

it("never changes the text around the region, whatever a report's words are", () => {
  const words = fc
    .array(fc.oneof(fc.string(), fc.constantFrom('\n', '\r\n', '\u2028', END, '$&')))
    .map((parts) => parts.join(''));
  const notes = words.filter((text) => !text.includes(END));
  fc.assert(
    fc.property(notes, notes, words, (above, below, headline) => {
      const first = add(above, entry('a', '001', headline)) + below;
      const second = add(first, entry('a', '002', headline));
      expect([second.startsWith(above), second.endsWith(below)]).toEqual([true, true]);
      expect(add(second, entry('a', '002', headline))).toBe(second);
    }),
  );
});

it('moves lines that were typed in the region to below it, once', () => {
  const typed = add('', entry('a', '001', 'First'), ['a'])
    .replace('its markers.', 'its markers.\n\nAsk Ops first.\n\n    make check')
    .replace('1. a', '1. a\n2. and then b')
    .replace('Headline: First', 'Headline: First, but see the outage');
  const text = add(typed, entry('a', '002', 'Second'), ['a']);
  expect(text).toBe(
    `${add('', entry('a', '002', 'Second'), ['a'])}\nAsk Ops first.\n\n    make check\n\n2. and then b\n\n- Headline: First, but see the outage\n`,
  );
  expect(withEntry(text, entry('a', '002', 'Second'), ['a'], origin).value).toEqual({
    text,
    displaces: false,
  });
});

it('updates a region whose markers have no hashes, and keeps a copy where it cannot tell who wrote a line', async () => {
  const run = exampleRun();
  await run.finalize();
  const fresh = run.read('group-context.md');
  const old = fresh.replace(/ lines:[\w.]+/g, '');
  expect((await run.write('group-context.md', old).finalize()).details['record-group-memory']).toBe(
    'wrote group-context.md',
  );
  expect(run.read('group-context.md')).toBe(fresh);

  const typed = old.replace('- Headline: ', '- Headline: Mine. ').replace('- Record:', 'My note.\n- Record:');
  const { details } = await run.write('group-context.md', typed).finalize();
  expect(run.read('group-context.md')).toBe(`${fresh}\nMy note.\n`);
  expect(run.read(/\.history\S+/.exec(details['record-group-memory'])[0])).toBe(typed);
});

it("uses the file's own heading", () => {
  const [above, below] = ['# Group\n\n## Task-Group Memory\n\nOurs.\n\n', '## Later\n'];
  const text = add(add(above + below, entry('a', '001', 'First')), entry('a', '002', 'Second'));
  expect(text.match(/Task-Group Memory/g)).toHaveLength(1);
  expect([text.startsWith(`${above}<!--`), text.endsWith(`${END}\n\n${below}`)]).toEqual([true, true]);
});

it('refuses a region that has lost a marker', () => {
  const text = add('# Group\n', entry('a', '001', 'First')).replace(END, 'My notes');
  expect(withEntry(text, entry('a', '002', 'Second'), [], origin).issues[0].reason).toContain(
    'has start on line 3',
  );
});

it('records siblings that finalize at once, and keeps a BOM and CRLF', async () => {
  const run = exampleRun().write('group-context.md', '\uFEFF# Billing\r\n');
  const tasks = ['T-1', 'T-2', 'T-3'];
  for (const taskKey of tasks)
    run.write(`${taskKey}.json`, {
      ...run.json(MANIFEST),
      taskKey,
      expectedReportRecordPath: `${taskKey}/${RECORD}`,
    });
  await Promise.all(tasks.map((task) => run.cli(['finalize', '--run-manifest', `${task}.json`])));
  const text = run.read('group-context.md');
  expect(text).toMatch(/^\uFEFF# Billing\r\n/);
  expect(text).not.toMatch(/[^\r]\n/);
  for (const task of tasks) expect(text).toContain(`- Record: ${task}/${RECORD}`);
  for (const line of [
    '## Task-Group Memory',
    'C-001 is still open',
    'may book a payment twice',
    'FU-001 Let customers',
    'Next phase: none (blocked)',
  ])
    expect(text).toContain(line);
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { entryOf } from '../../../../src/node/pipeline/group-memory/entry.js';
import { withEntry } from '../../../../src/node/pipeline/group-memory/region.js';
import { exampleRun, MANIFEST, RECORD } from '../../../support/run-folder.js';

const origin = { owner: 'lead', artifactPath: 'group-context.md' };
const END = '<!-- final-report:memory:end -->';

function entry(taskKey, seq, finalConclusion) {
  const record = { header: { taskType: 'release-handoff' }, verdictCard: { finalConclusion } };
  return entryOf({ record, taskKey, taskType: 'release-handoff', seq }, 'report.data.json');
}
const add = (text, next, order) => withEntry(text, next, order, origin).value;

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

it('refuses a region that has lost a marker', () => {
  const text = add('# Group\n', entry('a', '001', 'First')).replace(END, 'My notes');
  expect(withEntry(text, entry('a', '002', 'Second'), [], origin).issues[0].reason).toContain(
    'has start on line 3',
  );
});

it('takes in siblings that finalize at once, and keeps a BOM and CRLF', async () => {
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

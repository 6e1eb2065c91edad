import fc from 'fast-check';
import { expect, test } from 'vitest';
import { align } from '../../../src/core/changes/align.js';
import { compareTexts } from '../../../src/core/changes/blocks.js';
import { compareRecords } from '../../../src/core/changes/records.js';
import { diffWords } from '../../../src/core/changes/words.js';

const kindsOf = (before, after) =>
  compareTexts(before, after).changes.flatMap(({ kind, starts }) => (starts ? kind : []));

const TOPICS = [
  'Take the lock first',
  'Write one row for each attempt',
  'Send the key to the gateway',
  'Release it',
];
const plan = (topics) =>
  topics
    .map(
      (topic, index) =>
        `## Task ${index + 1}: ${topic}\n\n- T00${index + 1} ${topic}, as Task ${topics.indexOf(TOPICS[3]) + 1} needs.`,
    )
    .join('\n\n');

test('one inserted section is one change, though every later number shifts', () => {
  expect(kindsOf(plan(TOPICS), plan(TOPICS.toSpliced(1, 0, 'Measure how long callers wait')))).toEqual([
    'added',
  ]);
  expect(kindsOf(plan(TOPICS), plan(TOPICS.slice(1)))).toEqual(['removed']);
});

test.each([
  ['- Python 3.11: required', '- Python 3.12: required', ['reworded']],
  ['Needs R1.', 'Needs R2.', ['reworded']],
  ['- [ ] a b', '- [x] a b', ['reworded']],
  ['- a\n- b', '- a\n  - b', ['reworded']],
  ['## a', '### a', ['reworded']],
  ['```\nif a:\n  b\n```', '```\nif a:\nb\n```', ['reworded']],
  ['- T005 Ship it', '- T005 Turn the flag on for staff\n- T006 Watch', ['reworded', 'added']],
  [
    'We will not wait.',
    'First, measure.\n\nWe will not hold any lock while the gateway answers a call or a retry.',
    ['added', 'reworded'],
  ],
  ['* a\n* b', '- a\n- b', []],
  ['|a|b|\n|-|-|\n|c|d|', '| a | b |\n| --- | --- |\n| c   | d |', []],
])('%j to %j', (before, after, kinds) => expect(kindsOf(before, after)).toEqual(kinds));

test('thousands of reworded blocks each find their own earlier version past an insertion', () => {
  const entries = (length, word, name = 'part') =>
    Array.from({ length }, (_, index) => ({
      kind: 'text',
      key: `the ${name} ${index} is ${word} in place ${name}${index * 7}`,
    }));
  const pairs = align(entries(3000, 'kept'), [...entries(500, 'new', 'extra'), ...entries(3000, 'held')]);
  expect(pairs).toEqual(Array.from({ length: 3000 }, (_, index) => [index, index + 500]));
});

test('pairs are in order on both sides, and with equal texts all are paired', () => {
  const entries = fc.array(
    fc.nat(40).map((number) => ({ kind: 'text', key: `a ${number % 7} b ${number}` })),
    { maxLength: 150, size: 'max' },
  );
  fc.assert(
    fc.property(entries, entries, (before, after) => {
      const pairs = align(before, after);
      expect(
        pairs.every(([old, index], at) => at === 0 || (old > pairs[at - 1][0] && index > pairs[at - 1][1])),
      ).toBe(true);
      expect(align(before, before)).toHaveLength(before.length);
    }),
    { numRuns: 50 },
  );
});

const rows = (topics) => ({
  evidence: topics.map((text, index) => ({ id: `E-00${index + 1}`, text })),
  summary: `See E-00${topics.indexOf(TOPICS[3]) + 1}.`,
});
const summaryOf = ({ values, added, removed }) => ({
  reworded: [...values].flatMap(([path, { kind }]) => (kind === 'reworded' ? path : [])),
  added: [...added],
  removed: removed.map(({ value }) => value),
});

test('renumbered rows are matched by content, and a mention that follows them is no change', () => {
  const changes = compareRecords(
    rows(TOPICS),
    rows(TOPICS.toSpliced(1, 1, 'Measure how long callers wait', `${TOPICS[1]} made`)),
  );
  expect(summaryOf(changes)).toEqual({ reworded: ['evidence[2].text'], added: ['evidence[1]'], removed: [] });
  expect([...changes.renames]).toEqual([
    ['E-002', 'E-003'],
    ['E-003', 'E-004'],
    ['E-004', 'E-005'],
  ]);
  expect(changes.paths.get('evidence[3].text')).toBe('evidence[4].text');
});

test('otherwise a row is known by its id, however it is reworded or moved', () => {
  const after = rows(TOPICS.with(0, 'Nothing is left'));
  after.evidence.reverse();
  expect(summaryOf(compareRecords(rows(TOPICS), after))).toEqual({
    reworded: ['evidence[3].text'],
    added: [],
    removed: [],
  });
});

test("a run's bookkeeping is not compared", () => {
  const run = (seq) => ({ header: { seq, title: 'a' }, tokenUsage: { total: seq }, agentActivity: [seq] });
  expect(summaryOf(compareRecords(run(1), run(2)))).toEqual({ reworded: [], added: [], removed: [] });
});

const marked = (words) =>
  words.map(({ kind, text }) => ({ same: text, removed: `[-${text}]`, added: `[+${text}]` })[kind]).join('');

test.each([
  ['Keep the old cache for now.', 'Keep a new cache for now.', 'Keep [-the old][+a new] cache for now.'],
  ['재시도는 3회로 합니다.', '재시도는 5회로 합니다.', '재시도는 [-3회로][+5회로] 합니다.'],
  [
    'Nothing of the first is left',
    'All of it reads otherwise',
    '[-Nothing of the first is left][+All of it reads otherwise]',
  ],
])('word diff of %s', (before, after, expected) => expect(marked(diffWords(before, after))).toBe(expected));

test('a word diff holds both texts whole', () => {
  const text = fc
    .array(fc.constantFrom('a', 'bb', '한글', '😀', ' ', '\n', '.'), { maxLength: 400, size: 'max' })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, text, (before, after) => {
      const without = (kind) =>
        diffWords(before, after)
          .filter((part) => part.kind !== kind)
          .map((part) => part.text)
          .join('');
      expect([without('added'), without('removed')]).toEqual([before, after]);
    }),
  );
});

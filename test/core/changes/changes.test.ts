import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffWords } from '../../../src/core/changes/words.js';
import { compareRuns } from '../../../src/core/changes/changes.js';
import { formatFieldPath } from '../../../src/core/json/field-path.js';

const marked = (words) =>
  words.map(({ kind, text }) => ({ same: text, removed: `[-${text}]`, added: `[+${text}]` })[kind]).join('');
const listed = (changes) =>
  changes.flatMap(({ name, fields }) =>
    fields.map(({ steps, words }) => `${name} ${formatFieldPath(steps)}: ${marked(words)}`),
  );
const NOTHING = { added: [], removed: [], reworded: [], answers: [] };

test('rows are matched by id, wherever they stand', () => {
  const kept = { id: 'E-001', evidence: 'Kept.' };
  const changes = compareRuns(
    {
      evidence: {
        primary: [
          kept,
          { id: 'E-002', evidence: 'It retries 3 times.' },
          { id: 'E-003', evidence: 'Gone.', source: 'a.ts:1' },
        ],
      },
    },
    {
      evidence: {
        primary: [
          { id: 'E-004', evidence: 'New.' },
          { id: 'E-002', evidence: 'It retries 5 times.' },
        ],
        secondary: [{ ...kept }],
      },
    },
  );
  expect(listed(changes.added)).toEqual(['E-004 evidence: [+New.]']);
  expect(listed(changes.removed)).toEqual(['E-003 evidence: [-Gone.]', 'E-003 source: [-a.ts:1]']);
  expect(listed(changes.reworded)).toEqual(['E-002 evidence: It retries [-3][+5] times.']);
});

test('stages are matched by number, and a step put in moves no other', () => {
  const plan = (stageMap, stages) => ({ implementationPlanning: { stageMap, stages } });
  const changes = compareRuns(
    plan(
      [
        { stage: 1, title: 'Add the table' },
        { stage: 2, title: 'Ship' },
      ],
      [{ stage: 2, steps: ['a', 'b'] }],
    ),
    plan([{ stage: 2, title: 'Ship' }], [{ stage: '2', steps: ['first', 'a', 'b'] }]),
  );
  expect(listed(changes.removed)).toEqual(['1 stageMap.title: [-Add the table]']);
  expect(listed(changes.reworded)).toEqual(['2 stages.steps[0]: [+first]']);
});

test('other fields are matched by path, even when their shape changes', () => {
  const changes = compareRuns({ card: { ok: false, next: 'Wait' } }, { card: { ok: true, next: ['Go'] } });
  expect(listed(changes.reworded)).toEqual([
    'card ok: [-false][+true]',
    'card next: [-Wait]',
    'card next[0]: [+Go]',
  ]);
});

test('bookkeeping is not compared', () => {
  const run = (seq) => ({
    header: { seq, title: 'T' },
    tokenUsage: { total: seq },
    agentActivity: [{ id: `A-${seq}` }],
  });
  expect(compareRuns(run(1), run(2))).toEqual(NOTHING);
});

test.each([
  ['carried', { status: 'answered', userInput: 'Three  times\n' }],
  ['resolved', { status: 'resolved', userInput: 'Three times' }],
  ['superseded', { status: 'answered', userInput: 'Three times' }, true],
  ['superseded', undefined, true],
  ['asked-again', { status: 'open' }, true],
  ['changed', { status: 'answered', userInput: 'Five times' }, true],
  ['changed', { status: 'answered', userInput: 'Three times', disposition: 'accept-risk' }],
  ['obsolete', { status: 'obsolete' }],
  ['dropped', undefined],
])('an answer is %s when the row is %j', (fate, row, inLedger = false) => {
  const question = { id: 'C-001', statement: 'How often?', status: 'open' };
  const answer = { id: 'C-001', disposition: 'answer', value: 'Three times' };
  const current = {
    clarificationItems: row ? [{ ...question, ...row }] : [],
    implementationPlanning: { supersessionLedger: inLedger ? [{ clarificationId: 'C-001' }] : [] },
  };
  expect(compareRuns({ clarificationItems: [question] }, current, [answer]).answers).toMatchObject([
    { ...answer, fate, statement: 'How often?' },
  ]);
});

test('without a sidecar, only answers that a record holds are listed', () => {
  const rows = [
    { id: 'C-001', status: 'open' },
    { id: 'C-002', status: 'open' },
  ];
  const current = { clarificationItems: [{ ...rows[0], status: 'answered', userInput: 'Yes' }, rows[1]] };
  expect(compareRuns({ clarificationItems: rows }, current).answers).toMatchObject([
    { id: 'C-001', value: 'Yes', fate: 'carried' },
  ]);
});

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

test('any record equals its copy, and shows all its values against an empty one', () => {
  const leaves = (value) =>
    typeof value === 'object' ? Object.values(value ?? {}).flatMap(leaves) : [String(value)];
  fc.assert(
    fc.property(fc.json(), (json) => {
      const record = () => ({ extra: JSON.parse(json) });
      expect(compareRuns(record(), record())).toEqual(NOTHING);
      const shown = compareRuns(record(), {}).removed.flatMap(({ fields }) =>
        fields.map(({ before }) => before),
      );
      expect(shown).toEqual(leaves(record()).filter(Boolean));
    }),
  );
});

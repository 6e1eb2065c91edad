import { expect, test } from 'vitest';
import { makeCorrections } from '../../../../src/node/pipeline/corrections/operations.js';

const base = () => ({
  verdictCard: { nextStep: 'Go.', next: 'Stop.' },
  summary: [{ text: 'a' }, { text: 'b' }, { text: 'c' }],
  tokenUsage: { total: 1 },
});

function make(...entries) {
  const values = base();
  const numbered = entries.map((entry, index) => ({ id: `K-${index + 1}`, ...entry }));
  const outcome = makeCorrections(
    values,
    numbered,
    {},
    {
      owner: 'lead',
      artifactPath: 'ledger.json',
    },
  );
  expect(values).toEqual(base());
  return outcome;
}

const replace = (path, replacement = 'x') => ({ op: 'replace', path, replacement });
const add = (path, replacement = 'x') => ({ op: 'add', path, replacement });
const move = (fromPath, path) => ({ op: 'move', fromPath, path });
const remove = (path) => ({ op: 'remove', path });
const rewrite = (path, rule = 'Say why.') => ({ op: 'rewrite', path, rule });

test('list positions are those of the base, whatever is removed before them', () => {
  const { draft, issues } = make(
    remove('summary[0]'),
    replace('summary[2].text'),
    add('summary[3]', 1),
    add('summary', 2),
  );
  expect(issues).toEqual([]);
  expect(draft.values().summary).toEqual([{ text: 'b' }, { text: 'x' }, 1, 2]);
  expect(draft.ledgerPaths()(['summary', 0, 'text'])).toEqual(['summary', 1, 'text']);
});

test("a moved field can be given a new value, and another owner's field can be taken out", () => {
  const { draft, issues } = make(
    move('verdictCard.next', 'verdictCard.direction'),
    { ...replace('verdictCard.direction'), current: 'Stop.' },
    remove('tokenUsage'),
  );
  expect(issues).toEqual([]);
  expect(draft.values()).toEqual({
    verdictCard: { nextStep: 'Go.', direction: 'x' },
    summary: base().summary,
  });
});

test('__proto__ is a key like any other', () => {
  const { draft } = make(add('verdictCard.__proto__', { a: 1 }), add('verdictCard.__proto__.b', 2));
  expect(JSON.stringify(draft.values().verdictCard)).toContain('"__proto__":{"a":1,"b":2}');
  expect({}.b).toBeUndefined();
});

test.each([
  [[replace('tokenUsage.total')], 'path', /belongs to runtime/],
  [[remove('tokenUsage.total')], 'path', /belongs to runtime/],
  [[remove('clarificationItems')], 'path', /belongs to lead/],
  [[add('implementationPlanning.designPreparation')], 'path', /belongs to design-surface-detector/],
  [[move('tokenUsage', 'header')], 'fromPath', /belongs to runtime/],
  [[add('notes')], 'path', /not a top-level field/],
  [[replace('summary[0')], 'path', /not a field path/],
  [[replace('verdictCard.direction')], 'path', /does not exist; use add/],
  [[replace('verdictCard.constructor')], 'path', /does not exist/],
  [[remove('summary[1]'), remove('summary[1]')], 'path', /does not exist/],
  [[add('verdictCard.nextStep')], 'path', /would be overwritten/],
  [[add('summary[1]')], 'path', /would be overwritten/],
  [[add('summary', [])], 'path', /would be overwritten/],
  [[add('summary[7]')], 'path', /only at its end, at summary\[3\]/],
  [[add('evidence.primary')], 'path', /evidence does not exist/],
  [[add('verdictCard.nextStep.x')], 'path', /is not an object/],
  [[move('verdictCard.next', 'verdictCard.nextStep')], 'path', /would be overwritten/],
  [[move('summary[0]', 'summary[3]')], 'path', /cannot be moved/],
  [[move('verdictCard', 'verdictCard.inner')], 'path', /into itself/],
  [[{ ...replace('verdictCard.nextStep'), current: 'Went.' }], 'current', /is stale.*"Go."/],
  [[{ op: 'replace', path: 'verdictCard.nextStep' }], 'replacement', /is required/],
  [[{ ...remove('summary[0]'), replacement: 1 }], 'replacement', /no meaning/],
  [[replace('verdictCard.nextStep', 'use the schema value')], 'replacement', /indirect/],
  [[rewrite('verdictCard.nextStep', 'Fix the enum.')], 'rule', /indirect/],
  [[replace('summary[0].text'), remove('summary[0]')], 'path', /overlaps K-1/],
  [[rewrite('summary[0]'), replace('summary[0].text')], 'path', /overlaps K-1/],
  [[remove('summary[0]'), { ...remove('summary[1]'), id: 'K-1' }], 'id', /earlier correction/],
])('%j is refused', (entries, key, reason) => {
  expect(make(...entries).issues).toMatchObject([
    {
      owner: 'lead',
      fieldPath: `corrections[${entries.length - 1}].${key}`,
      reason: expect.stringMatching(reason),
    },
  ]);
});

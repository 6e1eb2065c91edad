import { expect, test } from 'vitest';
import { citationsOf } from '../../../src/core/report/citations.js';
import { splitChoices } from '../../../src/core/report/questions.js';
import { fingerprintOf } from '../../../src/core/report/fingerprint.js';
import { rowsOf } from '../../../src/core/report/rows.js';
import { caseRecord } from '../../support/reports.js';

test.each([
  ['(a) One-off. No recurrence. (b) It recurs.', ['(a) One-off. No recurrence.', '(b) It recurs.']],
  ['Pick one: (a) keep, or (b) drop', ['(a) keep', '(b) drop']],
  ['(a) 유지 / (b) 삭제', ['(a) 유지', '(b) 삭제']],
  ['- (a) now\n- (b) as (a), but later', ['(a) now', '(b) as (a), but later']],
  ['Call f(a) and f(b).', []],
  ['(a) alone', []],
  ['Give both (a) the bucket and (b) the region', []],
  ['(a) the bucket, (b) the key, and (c) the region', []],
  ['Name: (a) the bucket; (b) the region', []],
  ['Which bucket and which region? (a) the bucket; (b) the region', []],
  ['Rank these options: (a) cost (b) speed', []],
  ['Choose neither (a) this nor (b) that', []],
  ['(a) 버킷과 (b) 리전', []],
  ['Say whether to (a) keep it or (b) drop it.', ['(a) keep it', '(b) drop it.']],
  ['(a) keep, (b) drop, (c) defer. Add a date if you defer.', ['(a) keep', '(b) drop', '(c) defer.']],
  ['(a) Keep. It is cheap. (b) Drop. It is unused.', ['(a) Keep. It is cheap.', '(b) Drop. It is unused.']],
  ['- (a) now\n- (b) later\nSay why', ['(a) now', '(b) later']],
])('the quick picks of %j', (text, picks) => {
  expect(splitChoices(text)).toEqual(picks);
});

test('a fingerprint follows what is asked, not key order, status or evidence', () => {
  const question = caseRecord('plan').clarificationItems[1];
  const reordered = question.options.map((option) => Object.fromEntries(Object.entries(option).reverse()));
  expect(
    fingerprintOf({ ...question, options: reordered, status: 'answered', evidenceRefs: ['E-001'] }),
  ).toBe(fingerprintOf(question));
  expect(fingerprintOf({ ...question, statement: 'Other?' })).not.toBe(fingerprintOf(question));
  expect(fingerprintOf({ ...question, options: question.options.toReversed() })).not.toBe(
    fingerprintOf(question),
  );
});

test('a finding links to its evidence row only when exactly one carries it', () => {
  const primary = [
    { id: 'E-001', sourceItems: ['a:F-001', 'b:F-001', 'a:F-002'] },
    { id: 'E-002', sourceItems: ['b:F-002'], evidence: 'As F-001, not `E-003`.' },
    { id: 'E-003' },
    { id: 'plain' },
  ];
  const record = { evidence: { primary }, note: 'See E-001.' };
  expect(['F-001', 'F-002', 'E-002', 'plain'].map(rowsOf(record).resolve)).toEqual([
    'E-001',
    undefined,
    'E-002',
    undefined,
  ]);
  expect([...citationsOf(record)]).toEqual([
    [
      'E-001',
      [
        { path: 'evidence.primary[1].evidence', rowId: 'E-002' },
        { path: 'note', rowId: undefined },
      ],
    ],
  ]);
});

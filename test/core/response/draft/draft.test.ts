import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pressQuickPick } from '../../../../src/core/response/draft/quick-pick.js';
import { fieldsOf, joinTexts, merge, stamp } from '../../../../src/core/response/draft/draft.js';
import { keepUnseenText } from '../../../../src/core/response/draft/restore.js';

// Few names and instants, so that entries meet and tie often.
const stamped = fc.record({
  value: fc.constantFrom(null, '', 'a', 'b', ['EA-001'], { id: 'IO-001' }),
  at: fc.integer({ min: 1, max: 3 }),
});
const entry = fc.dictionary(fc.constantFrom('value', 'pick', 'rationale'), stamped, { minKeys: 1 });
const draft = fc.dictionary(fc.constantFrom('C-001@a', 'C-001@b', 'decision@a'), entry);
const holding = (value, at) => ({ 'C-001@a': { value: { value, at } } });

describe('merge', () => {
  test('is commutative', () => {
    fc.assert(fc.property(draft, draft, (a, b) => void expect(merge(a, b)).toEqual(merge(b, a))));
  });

  test('is associative', () => {
    fc.assert(
      fc.property(
        draft,
        draft,
        draft,
        (a, b, c) => void expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c))),
      ),
    );
  });

  test('is idempotent, and then gives the very same draft', () => {
    fc.assert(
      fc.property(draft, draft, (a, b) => {
        const merged = merge(a, b);
        expect(merge(merged, structuredClone(b))).toBe(merged);
      }),
    );
  });

  test('keeps a cleared field cleared when an older copy arrives', () => {
    expect(fieldsOf(merge(holding('', 2), holding('old', 1))['C-001@a'])).toEqual({});
  });
});

test('an edit wins even when the clock has been set back', () => {
  const before = holding('old', 5000);
  expect(merge(before, stamp(before, { 'C-001@a': { value: 'new' } }, 10))).toEqual(holding('new', 5001));
});

test.each([
  ['one', 'two', 'one\n\ntwo'],
  ['one', ' ', 'one'],
  ['', 'two', 'two'],
  ['no', 'nothing', 'no\n\nnothing'],
  ['one\n\ntwo', 'two', 'one\n\ntwo'],
  ['one ', 'one\n\ntwo', 'one\n\ntwo'],
])('joinTexts(%j, %j) is %j', (first, second, both) => {
  expect(joinTexts(first, second)).toBe(both);
});

test.each([
  [{}, { value: '(b) No' }],
  [{ value: '(a) Yes, mostly' }, { value: '(b) No, mostly' }],
  [{ value: 'I think (a) Yes' }, { value: 'I think (b) No' }],
  [{ value: '(b) No\nMy words' }, { value: 'My words' }],
  [{ value: 'My words' }, { value: '(b) No\nMy words' }],
  [{ value: '(a) Yep' }, { value: '(b) No', displaced: '(a) Yep' }],
  [
    { value: 'Yep', quickPick: '(a) Yes' },
    { value: '(b) No', displaced: 'Yep' },
  ],
])('the second quick pick turns %j into %j', (fields, after) => {
  expect(pressQuickPick({ quickPicks: ['(a) Yes', '(b) No'] }, fields, '(b) No')).toEqual(after);
});

describe('text that a slow store delivers late', () => {
  test('joins what was typed meanwhile', () => {
    expect(keepUnseenText({}, holding('typed', 9), holding('stored', 1))).toEqual({
      'C-001@a': { value: 'stored\n\ntyped' },
    });
  });

  test('is no news if the person saw it, or did not type there', () => {
    expect(keepUnseenText(holding('stored', 1), holding('', 9), holding('stored', 1))).toEqual({});
    expect(keepUnseenText(holding('sto', 1), {}, holding('stored', 2))).toEqual({});
  });
});

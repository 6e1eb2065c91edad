import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findQuote, selectedIn, widen } from '../../../src/core/notes/text-search.js';

test('a widened quote occurs once, and leads back to the words that were selected', () => {
  const words = fc.array(fc.constantFrom('the', 'lock', 'block', 'lock,'), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(words, fc.nat(), (all, pick) => {
      const index = pick % all.length;
      const start = all.slice(0, index).join(' ').length + Math.sign(index);
      const [text, span] = [all.join(' '), [start, start + all[index].length]];
      const { text: quote, selected } = widen(text, span);
      expect(findQuote(quote, text).map((found) => selectedIn(text, found, quote, selected))).toEqual([span]);
    }),
    { seed: 15, numRuns: 500 },
  );
});

test('a quote that is unique already stays as it is', () => {
  expect(widen('Take the lock.', [9, 13])).toEqual({ text: 'lock' });
});

test.each([
  ['old cache', 'the old\n  cache', 'old\n  cache'],
  ['A start…', 'A start and the rest', 'A start'],
  ['1. **old** [cache](a.md)', 'the old cache.', 'old cache'],
  ['old cache', 'the **old** cache', 'old** cache'],
  ['old cache', 'the new cache', undefined],
])('%j is found in %j', (quote, text, found) => {
  expect(findQuote(quote, text).map((span) => text.slice(...span))[0]).toBe(found);
});

test('the selected word is still told from its neighbours when the lines are broken anew', () => {
  const text = 'a\n  lock a lock';
  expect(selectedIn(text, [0, text.length], 'a lock a lock', [9, 13])).toEqual([11, 15]);
});

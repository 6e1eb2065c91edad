import { expect, test } from 'vitest';
import { retrying } from '../../../src/ui/storage/storage.js';

const change = (field, value, at) => ({ 'C-001@a': { [field]: { value, at } } });

/** A store that fails its first write, and only says so when `fail` is called. */
function unsteadyStore() {
  const stored = {};
  let fail;
  const keep = retrying(async (changes) => {
    if (!fail) await new Promise((_resolve, reject) => (fail = () => reject(new Error('full'))));
    for (const [field, { value }] of Object.entries(changes['C-001@a'])) stored[field] = value;
  });
  return { stored, keep, fail: () => fail() };
}

test('what was not kept goes along with the next change', async () => {
  const { stored, keep, fail } = unsteadyStore();
  const first = keep(change('value', 'missed', 1));
  fail();
  await expect(first).rejects.toThrow('full');
  await keep(change('rationale', 'next', 2));
  expect(stored).toEqual({ value: 'missed', rationale: 'next' });
});

test('a write that fails late never overwrites a later one', async () => {
  const { stored, keep, fail } = unsteadyStore();
  const first = keep(change('value', 'old', 1));
  await keep(change('value', 'new', 2));
  fail();
  await expect(first).rejects.toThrow('full');
  await keep(change('rationale', 'next', 3));
  expect(stored).toEqual({ value: 'new', rationale: 'next' });
});

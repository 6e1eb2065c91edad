import { expect, test } from 'vitest';
import { neighbourOf } from '../../../src/ui/hydration/question-order.js';

const ORDER = ['C-1', 'C-2', 'C-3', 'C-4'];

test.each([
  [['C-2', 'C-4'], undefined, 1, 'C-2'],
  [['C-2', 'C-4'], undefined, -1, 'C-4'],
  [['C-2', 'C-4'], 'C-3', 1, 'C-4'],
  [['C-2', 'C-4'], 'C-4', 1, 'C-2'],
  [['C-2', 'C-4'], 'C-2', -1, 'C-4'],
  [['C-2'], 'C-2', 1, 'C-2'],
  [[], 'C-2', 1, undefined],
] as const)('with %j waiting, from %s, step %i leads to %s', (waiting, from, step, next) => {
  expect(neighbourOf(ORDER, [...waiting], from, step)).toBe(next);
});

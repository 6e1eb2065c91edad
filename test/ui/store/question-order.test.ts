import { expect, test } from 'vitest';
import { neighbourOf } from '../../../src/ui/store/question-order.js';

test.each([
  [undefined, 1, 'B'],
  [undefined, -1, 'D'],
  ['B', 1, 'D'],
  ['C', -1, 'B'],
  ['D', 1, undefined],
  ['B', -1, undefined],
])('from %s, a step of %i leads to %s', (from, step, next) => {
  expect(neighbourOf(['A', 'B', 'C', 'D'], ['B', 'D'], from, step)).toBe(next);
});

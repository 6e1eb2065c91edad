import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatFieldPath, parseFieldPath, valueAt } from '../../../src/core/json/field-path.js';

const key = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('__proto__', 'a.b', '0', '[1]', '"', '\\', ' '),
);
const steps = fc.array(fc.oneof(key, fc.nat()), { minLength: 1 });

test('a path reads as the validator writes it', () => {
  expect(formatFieldPath(['a', 1, 'b', 'odd.key'])).toBe('a[1].b["odd.key"]');
});

test('any steps survive being written and read', () => {
  fc.assert(
    fc.property(
      steps,
      (each) => void expect(parseFieldPath(formatFieldPath(each))).toEqual({ ok: true, steps: each }),
    ),
    { numRuns: 500 },
  );
});

test('a mutated path gives steps, or a column', () => {
  fc.assert(
    fc.property(steps, fc.nat(), fc.string({ maxLength: 3 }), (each, at, added) => {
      const path = formatFieldPath(each);
      const parsed = parseFieldPath(
        path.slice(0, at % path.length) + added + path.slice((at % path.length) + 1),
      );
      if (parsed.ok) expect(parsed.steps.length).toBeGreaterThan(0);
      else expect(parsed.reason).toMatch(/column \d+/);
    }),
    { numRuns: 500 },
  );
});

test('inherited keys are not data', () => {
  expect([
    valueAt({}, ['constructor']),
    valueAt([], ['length']),
    valueAt(JSON.parse('{"__proto__": 1}'), ['__proto__']),
  ]).toEqual([undefined, undefined, 1]);
});

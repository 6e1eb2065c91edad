import { expect, test } from 'vitest';
import { checksumOf } from '../../../src/response/draft/checksum.js';

test.each([
  ['', 'cbf29ce484222325'],
  ['a', 'af63dc4c8601ec8c'],
  ['foobar', '85944171f73967e8'],
])('the checksum of %j is that of FNV-1a', (text, sum) => {
  expect(checksumOf(text)).toBe(sum);
});

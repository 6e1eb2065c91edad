import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJson } from '../../../src/core/json/read-json.js';
import { writtenNumberOf } from '../../../src/core/json/written-numbers.js';
import { bytesOf } from '../../support/reports.js';

const origin = { owner: 'user', artifactPath: 'a.json' };
const read = (input) => readJson(typeof input === 'string' ? bytesOf(input) : input, origin);

test('a BOM and CRLF make no difference', () => {
  expect(read('\uFEFF{\r\n"a": "한글"\r\n}\r\n')).toEqual({ ok: true, value: { a: '한글' } });
});

test.each(
  [
    ['', 'the file is empty'],
    ['```json\n{}\n```', 'line 1: not valid JSON: a Markdown code fence'],
    ['{\n// why\n"a": 1}', 'line 2: not valid JSON: JSON allows no comment'],
    ['{\n"a": [1,\n]}', 'line 2: not valid JSON: JSON allows no trailing comma'],
    ['{\n"a": 1,\n}', 'line 2: not valid JSON: JSON allows no trailing comma'],
    ['{\n\n"a": NaN}', 'line 3: not valid JSON: NaN is not a JSON number'],
    ['{"a": -Infinity}', '-Infinity is not a JSON number'],
    ['{"a": None}', 'None is not JSON'],
    ["{'a': 1}", 'straight double quotes'],
    ['{"a": "C:\\work"}', 'a backslash'],
    ['{"a": "one\ntwo"}', 'line 1: not valid JSON: a string is not closed'],
    ['{"a": [1', 'the file ends early'],
    ['{}\n{}', 'line 2: not valid JSON: there is more text after the JSON'],
    ['{"a": {"b": 1,\n"b": 2}}', 'line 2: the key "b" is repeated'],
    [Buffer.from('{\n"a": "caf\xe9"}', 'latin1'), 'line 2: the text is not UTF-8'],
    [Buffer.from('\uFEFF{"a": 1}', 'utf16le'), 'the text is not UTF-8'],
    [Buffer.from('{"a": 1}', 'utf16le'), 'not UTF-8'],
    ['['.repeat(101) + ']'.repeat(101), 'the limit of 100 levels'],
    [new Uint8Array(64 * 1024 * 1024 + 1), 'the limit of 64 MB'],
  ].map(([input, reason]) => ({ input, reason })),
)('names the cause: $reason', ({ input, reason }) => {
  expect(read(input).issues).toMatchObject([
    { artifactPath: 'a.json', reason: expect.stringContaining(reason) },
  ]);
});

test('100 levels are within the limit, and brackets in text do not count', () => {
  expect(read(`${'['.repeat(100)}"${'[\\"'.repeat(200)}"${']'.repeat(100)}`).ok).toBe(true);
});

test('a number that a double cannot hold keeps its digits', () => {
  const { value } = read(
    '[1234567890123456789, 1e999, 0.30000000000000004, 1.50, 1e3, "1234567890123456789"]',
  );
  expect(value).toEqual([
    '1234567890123456789',
    '1e999',
    0.30000000000000004,
    1.5,
    1000,
    '1234567890123456789',
  ]);
});

test('a number stays a number, and its spelling is kept', () => {
  const { value } = read('{"version": 1.10, "list": [2.0, 3, 1e3], "id": 1234567890123456789, "plain": 1.1}');
  expect(value).toMatchObject({ version: 1.1, list: [2, 3, 1000] });
  expect(['version', 'plain'].map((key) => writtenNumberOf(value, key))).toEqual(['1.10', undefined]);
  expect([0, 1, 2].map((index) => writtenNumberOf(value.list, index))).toEqual(['2.0', undefined, '1e3']);
});

test('a file that is cut off at any point is called cut off', () => {
  const text = JSON.stringify(
    { a: 'say "hi"\n\u0001 \\', b: [-1.5e-7, true, null, {}], c: { d: false } },
    null,
    1,
  );
  for (let length = 1; length < text.length; length++)
    expect(read(text.slice(0, length)).issues[0].reason, text.slice(0, length)).toContain('cut off');
});

test('any JSON reads as JSON.parse reads it', () => {
  fc.assert(
    fc.property(fc.json({ stringUnit: 'binary' }), (text) => {
      expect(read(text)).toEqual({ ok: true, value: JSON.parse(text) });
    }),
  );
});

test('damaged JSON is read, or refused with a line', () => {
  fc.assert(
    fc.property(fc.json(), fc.nat(), fc.string({ maxLength: 3 }), (text, at, added) => {
      const start = at % text.length;
      const result = read(text.slice(0, start) + added + text.slice(start + 1));
      if (!result.ok)
        expect(result.issues[0].reason).toMatch(/^line \d+: (?!.*cannot be read)|^the file is empty$/);
    }),
    { numRuns: 500 },
  );
});

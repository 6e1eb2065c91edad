import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { loadReport } from '../../../src/core/report/load.js';
import { bytesOf, caseRecord, reportOf } from '../../support/reports.js';

const faultsOf = (record, path = 'report.data.json') =>
  loadReport(bytesOf(record), path).issues.map(({ owner, fieldPath, reason }) => [owner, fieldPath, reason]);
const withSeq = (seq) => ({
  schemaVersion: '3.0',
  header: { taskKey: 'a:b:T-7', taskType: 'threat-model', seq },
});

test('the hash is of the bytes as read, BOM and all', () => {
  const bytes = bytesOf(`\uFEFF${JSON.stringify(withSeq(1))}`);
  expect(loadReport(bytes, 'a.json').value.sha256).toBe(createHash('sha256').update(bytes).digest('hex'));
});

test.each([
  [3, 'report.data.json', '003'],
  ['12', 'report.data.json', '012'],
  ['1234', 'report.data.json', '1234'],
  [undefined, 'runs/final-report-threat-model-007.data.json', '007'],
  [undefined, 'C:\\a b\\final-report-threat-model-007.data (1).json', '007'],
  [7, 'final-report-threat-model-007.data.json', '007'],
  [7, 'final-report-x-001/copy-2.data.json', '007'],
])('seq %j in %s is %s', (seq, path, expected) => {
  expect(reportOf(withSeq(seq), path).seq).toBe(expected);
});

test('seq must be somewhere, and agree with the file name', () => {
  expect(faultsOf(withSeq(undefined))).toEqual([
    ['report-assembly', 'header.seq', expect.stringContaining('is missing')],
  ]);
  expect(faultsOf(withSeq(2), 'final-report-threat-model-003.data.json')[0][2]).toBe(
    'is 2, but the file name says 003; they must agree',
  );
});

test('all faults come at once, each with its owner, the value found and the values allowed', () => {
  const record = caseRecord('plan');
  record.header.taskKey = 'two\nlines';
  record.clarificationItems[0].status = 'Opened';
  record.clarificationItems[2].id = 'C-002';
  delete record.clarificationItems[1].options[1].answer;
  expect(faultsOf(record)).toEqual([
    ['report-assembly', 'header.taskKey', 'must be one line of text, but is "two\\nlines"'],
    [
      'lead',
      'clarificationItems[0].status',
      'must be one of "open", "answered", "resolved", "obsolete", but is "Opened"',
    ],
    ['lead', 'clarificationItems[1].options[1].answer', 'is required, but missing'],
    ['lead', 'clarificationItems[2].id', 'must be unique, but clarificationItems[1] is also "C-002"'],
  ]);
});

test('a file that is no report says so', () => {
  expect(faultsOf([])).toEqual([['report-assembly', '', 'the top level must be an object, but is a list']]);
});

test('null in an optional field, unknown fields and odd keys all open', () => {
  const text = JSON.stringify({ ...withSeq(1), meta: null, clarificationItems: null }).replace(
    '{',
    '{"__proto__": {"a": 1}, "constructor": 2,',
  );
  expect(Object.keys(reportOf(text).record)).toEqual([
    '__proto__',
    'constructor',
    'schemaVersion',
    'header',
    'meta',
    'clarificationItems',
  ]);
});

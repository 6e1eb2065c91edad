import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { overlayTranslation, translatableStrings } from '../../src/core/report/translation.js';
import { flawsOf } from '../support/report-flaws.js';
import {
  generateReport,
  generateTranslation,
  REPORT_FILE_NAME,
  REPORT_SIZES,
  serializeReport,
} from './generate-report.js';

const SMALL = REPORT_SIZES['150 KB'];
const bytesOf = (record) => Buffer.from(serializeReport(record));

describe.each([
  ['150 KB', 'en'],
  ['150 KB', 'ko'],
  ['1.5 MB', 'en'],
] as const)('a generated report of %s in %s', (size, language) => {
  const { bytes, questions } = REPORT_SIZES[size];
  const record = generateReport({ bytes, questions, language });
  // The stage map repeats each stage's title.
  const prose = [...translatableStrings(record)].flatMap(([path, text]) =>
    path.includes('.stageMap[') ? [] : [text],
  );

  test('has the size and the questions asked for, and no flaw', () => {
    expect(bytesOf(record).length / bytes).toBeCloseTo(1, 1.7);
    expect(record.clarificationItems).toHaveLength(questions);
    expect(flawsOf(bytesOf(record), REPORT_FILE_NAME)).toEqual([]);
  });

  test('repeats no field, and is written in its language', () => {
    expect(new Set(prose).size).toBe(prose.length);
    expect(prose.filter((text) => /\p{Script=Hangul}/u.test(text) !== (language === 'ko'))).toEqual([]);
  });

  test('has markup in a third of its prose, with tables and code among it', () => {
    expect(prose.filter((text) => /[`*\n]/.test(text)).length / prose.length).toBeCloseTo(1 / 3, 1);
    expect(prose.join()).toContain('|---|');
    expect(prose.join()).toContain('```ts');
  });
});

test('the seed alone decides the text', () => {
  expect(generateReport({ ...SMALL, seed: 7 })).toEqual(generateReport({ ...SMALL, seed: 7 }));
  expect(generateReport({ ...SMALL, seed: 7 }).summary).not.toEqual(generateReport(SMALL).summary);
});

test('any small report is free of flaws', () => {
  const options = fc.record({
    bytes: fc.nat(30_000),
    questions: fc.nat(14),
    seed: fc.nat(),
    language: fc.constantFrom('en', 'ko'),
  });
  fc.assert(
    fc.property(options, (chosen) => {
      expect(flawsOf(bytesOf(generateReport(chosen)), REPORT_FILE_NAME)).toEqual([]);
    }),
    { numRuns: 25 },
  );
});

test('stages, tables and one long field can be sized on their own', () => {
  const extras = { stages: 200, tableRows: 500, markdownTableRows: 300, markdownBytes: 100_000 };
  const record = generateReport({ ...SMALL, ...extras });
  expect(record.implementationPlanning.stages).toHaveLength(200);
  expect(record.measurements).toHaveLength(500);
  expect(record.comparison.split('\n')).toHaveLength(302);
  expect(Buffer.byteLength(record.appendix) / 100_000).toBeCloseTo(1, 1);
  expect(flawsOf(bytesOf(record), REPORT_FILE_NAME)).toEqual([]);
});

test('a generated translation covers all the prose', () => {
  const record = generateReport(SMALL);
  const overlay = overlayTranslation(record, generateTranslation(record));
  expect(overlay).toMatchObject({ missing: [], outdated: [], unused: [] });
  expect(overlay.texts.size).toBeGreaterThan(500);
});

import { expect, test } from 'vitest';
import { formatIssue } from '../../../src/core/json/issue.js';
import { translationIssues } from '../../../src/core/report/translation-issues.js';
import {
  overlayTranslation,
  readTranslation,
  translatableStrings,
  translationSkeleton,
} from '../../../src/core/report/translation.js';

const read = (text) => readTranslation(new TextEncoder().encode(text), 'a.i18n.ko.json');

test('only prose is translated', () => {
  const record = {
    header: {
      taskKey: 'demo T-1',
      taskType: 'implementation',
      title: 'Retries',
      createdAt: '2026-05-17 09:30 UTC',
      reportOwner: 'Payments team',
    },
    clarificationItems: [
      {
        id: 'C-001',
        kind: 'data point',
        status: 'answered',
        statement: 'How often?',
        userInput: 'Three times',
        evidenceRefs: ['my dir/a.ts:1'],
        options: [{ answer: 'None', reach: 'in-repo' }],
      },
    ],
    other: {
      severity: 'High',
      at: 'src/a.ts:4',
      sha: 'a1b2c3d',
      testCommand: 'npm test',
      code: '`a b`',
      count: '12',
      empty: 'null',
      'a.b': ['재시도'],
    },
  };
  expect([...translatableStrings(record).keys()]).toEqual([
    'header.title',
    'clarificationItems[0].statement',
    'clarificationItems[0].options[0].answer',
    'other["a.b"][0]',
  ]);
});

test('a string that is missing, empty or outdated falls back, and each is reported', () => {
  const record = {
    summary: ['See S-4\nnow', 'Two b', 'Three c', 'Four d'].map((text, index) => ({
      id: `S-${index + 1}`,
      text,
    })),
  };
  const strings = {
    'summary[0].text': { source: 'See S-4\r\nnow', text: '하나' },
    'summary[1].text': { source: 'Two', text: '둘' },
    'summary[2].text': { source: 'Three c', text: ' ' },
    'summary[0].id': { source: 'S-1', text: '에스' },
  };
  const translation = overlayTranslation(record, { lang: 'ko', strings });
  expect([...translation.texts]).toEqual([['summary[0].text', '하나']]);
  expect(translationIssues(record, translation, 't.json').map(formatIssue)).toEqual([
    't.json: summary[2].text: has no translation of "Three c"',
    't.json: summary[3].text: has no translation of "Four d"',
    't.json: summary[1].text: was translated from another text; the report now says "Two b"',
    'warning: t.json: summary[0].id: is not a prose field of the report, so it is never shown',
    'warning: t.json: summary[0].text: leaves out S-4, which the source cites',
  ]);
});

test('a skeleton with its texts filled in fits, whatever the keys', () => {
  const record = JSON.parse('{"__proto__": "a b", "constructor": "c d"}');
  expect(overlayTranslation(record, { lang: 'ko', strings: {} }).missing).toEqual([
    '__proto__',
    'constructor',
  ]);
  const file = read(`\uFEFF${JSON.stringify(translationSkeleton(record, 'ko')).replaceAll('""', '"글"')}`);
  expect(Object.fromEntries(overlayTranslation(record, file.value).texts)).toEqual(
    JSON.parse('{"__proto__": "글", "constructor": "글"}'),
  );
});

test('a malformed file is refused with its fields', () => {
  expect(read('{"lang": "../x", "strings": {"title": "글"}}').issues.map(formatIssue)).toEqual([
    'a.i18n.ko.json: lang: must be a language tag such as ko or pt-BR, but is "../x"',
    'a.i18n.ko.json: strings.title: must be an object, but is "글"',
  ]);
});

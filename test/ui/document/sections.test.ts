import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sectionPart } from '../../../src/ui/document/section-parts.js';
import { viewOf } from '../../../src/ui/document/view.js';
import { overlayTranslation } from '../../../src/core/report/translation.js';
import { documentHtml, example, htmlOfParts, pageOf, reportWith } from './render-document.js';

const textsOf = (page, selector: string) =>
  [...page.querySelectorAll(selector)].map((each) => each.textContent.trim());
const hrefsOf = (page, selector: string) =>
  [...page.querySelectorAll(selector)].map((each) => each.getAttribute('href'));
const question = { id: 'C-001', kind: 'decision', status: 'answered', statement: 'Which?' };

test("a plan's gate is put in the reader's language, with its links", () => {
  const page = pageOf(example('final-report-implementation-planning-005.data.json'));
  expect(textsOf(page, '.next-line')[0]).toContain('아직 계획을 승인할 수 없습니다. 막는 항목: C-001');
  expect(hrefsOf(page, '.next-line a')).toEqual(['#C-001']);
});

test("a trade-off's cell names its direction, for a phone, where the table has no head", () => {
  const report = example('final-report-implementation-option-selection-001.data.json');
  const cells = pageOf(report).querySelectorAll('#tradeoff-matrix tbody tr:first-child td');
  expect([...cells].slice(1).map((cell) => cell.getAttribute('data-label'))).toEqual(
    report.record.implementationOptionSelection.rankedOptions.map(({ id, name }) => `${id} · ${name}`),
  );
});

describe('values', () => {
  test('an unknown field gets a title made from its key', () => {
    const page = pageOf(reportWith({ rolloutGuardRails: { maxErrorRate: 0, apiUrls: false } }));
    expect(textsOf(page, '#more-rollout-guard-rails :is(h2, dt, dd)')).toEqual([
      'Rollout guard rails',
      'Max error rate',
      '0',
      'API URLs',
      'No',
    ]);
  });

  test.each(['NODE_ENV', 'react-dom', 'X-Request-Id', 'user_id', 'src/a_b.ts', 'Accept'])(
    'the key %s is data, and so is the key beside it',
    (key) => {
      const map = { [key]: 1, lodash: 2 };
      const page = pageOf(reportWith({ map, list: [map, map] }));
      expect(textsOf(page, '#more-map dt')).toEqual([key, 'lodash']);
      expect(textsOf(page, '#more-list th')).toEqual([key, 'lodash']);
    },
  );

  test.each([
    [{ status: 'not-started' }, 'not started'],
    [{ disposition: 'accept-risk' }, 'Accept the risk and go on'],
    [{ taskType: 'final-verification' }, 'Verification'],
    [{ flag: true }, 'Yes'],
    [{ at: '2026-09-05T14:32:00Z' }, '5 Sep 2026, 14:32 UTC'],
    [{ at: '2026-12-31T23:59:07.250+09:00' }, '31 Dec 2026, 23:59:07.250 UTC+09:00'],
  ])('%j is put in people’s words, with the exact value as its tooltip', (detail, words) => {
    const shown = pageOf(reportWith({ detail })).querySelector('#more-detail dd > *');
    expect([shown.textContent, shown.title]).toEqual([words, String(Object.values(detail)[0])]);
  });

  test('an unknown token may be a name, so it stays as written', () => {
    expect(textsOf(pageOf(reportWith({ detail: { target: 'react-dom' } })), '#more-detail dd')).toEqual([
      'react-dom',
    ]);
  });

  test('null and its literals are empty, except as an answer', () => {
    const clarificationItems = [
      { ...question, userInput: 'None', options: [{ answer: 'None', rationale: 'None', addedWork: 'none' }] },
    ];
    const page = pageOf(reportWith({ clarificationItems, notes: { a: null, b: 'NaN' } }));
    expect(textsOf(page, '#more-notes dd')).toEqual(['', '']);
    expect(textsOf(page, '#C-001 [data-field]')).toEqual(['Which?', 'None', 'None', 'none']);
  });

  test('the order of known keys makes no difference', () => {
    const { record } = example('final-report-implementation-planning-001.data.json');
    const reversed = JSON.parse(JSON.stringify(record), (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    );
    const stages = (fields: object) => pageOf(reportWith(fields)).querySelector('#stages').outerHTML;
    expect(stages(reversed)).toBe(stages(record));
  });
});

describe('links', () => {
  const evidence = {
    primary: [
      { id: 'E-001', evidence: 'Seen twice.', sourceItems: ['one:F-007'] },
      { id: 'E-001', evidence: 'A repeat.' },
    ],
  };

  test('citations lead to rows, and a path:line can be copied', () => {
    const page = pageOf(
      reportWith({
        evidence,
        summary: [{ id: 'S-001', evidenceRefs: ['E-001', 'F-007', 'F-008', 'src/a.ts:4'] }],
      }),
    );
    expect(hrefsOf(page, '#S-001 a')).toEqual(['#E-001', '#E-001']);
    expect(textsOf(page, '#S-001 button[data-copy]')).toEqual(['src/a.ts:4']);
    expect(textsOf(page, '[id="E-001"] > .prose')).toEqual(['Seen twice.']);
  });

  test('a row lists the rows, stages and sections that cite it', () => {
    const page = pageOf(
      reportWith({
        verdictCard: { finalConclusion: 'See E-001.' },
        summary: [{ id: 'S-001', text: 'Per E-001.' }],
        implementationPlanning: {
          stages: [{ stage: 3, goal: 'Fix E-001.' }],
          rollback: { strategy: 'Undo E-001.' },
        },
        evidence,
      }),
    );
    expect(hrefsOf(page, '#E-001 .cited-by a')).toEqual(['#S-001', '#rollback', '#stage-3', '#verdict']);
  });

  test('a question keeps its id when an earlier row uses it too', () => {
    const page = pageOf(reportWith({ summary: [{ id: 'C-001' }], clarificationItems: [question] }));
    expect([...page.querySelectorAll('[id="C-001"]')].map(({ tagName }) => tagName)).toEqual(['ARTICLE']);
  });

  test('a much-cited row lists only the first', () => {
    const summary = Array.from({ length: 50 }, (_, index) => ({ id: `S-${index}`, text: 'Per E-001.' }));
    expect(textsOf(pageOf(reportWith({ summary, evidence })), '#E-001 .cited-by')[0]).toMatch(
      /S-11 and 38 more$/,
    );
  });

  test('a carried question links to the page that asked it, when there is one', () => {
    const report = reportWith({ clarificationItems: [{ ...question, carriedFrom: 'one.data.json' }] });
    expect(hrefsOf(pageOf(report, { previousPage: () => 'one.html' }), '#C-001 a')).toEqual([
      'one.html#C-001',
    ]);
    expect(hrefsOf(pageOf(report), '#C-001 a')).toEqual([]);
  });

  test('in a carried question’s words only a question’s id links, and its lists cite this run', () => {
    const words = 'E-001, **F-001** or C-002?';
    const asked = { ...question, statement: words, userInput: words, seeAlso: 'E-001' };
    const page = pageOf(
      reportWith({
        evidence: { primary: [{ id: 'E-001', sourceItems: ['a:F-001'] }, { id: 'E-002' }] },
        agentActivity: [{ id: 'A-001' }],
        clarificationItems: [
          {
            ...asked,
            carriedFrom: 'one.data.json',
            evidenceRefs: ['E-002'],
            resolution: { checkRefs: ['A-001'] },
          },
          { ...question, id: 'C-002', statement: 'And E-001?' },
        ],
      }),
    );
    expect(hrefsOf(page, '#C-001 a')).toEqual(['#C-002', '#E-002', '#C-002', '#A-001']);
    expect(hrefsOf(page, '#C-002 .statement a')).toEqual(['#E-001']);
    expect(hrefsOf(page, '#E-001 a[href^="#C-"]')).toEqual(['#C-002']);
    expect(hrefsOf(page, '#E-002 a[href^="#C-"]')).toEqual(['#C-001']);
  });
});

describe('languages', () => {
  const report = reportWith({
    meta: { reportLanguage: 'ko' },
    summary: [{ text: 'It works.' }, { text: 'It is quick.' }],
  });

  test('a translated page holds both texts, and says what is not translated', () => {
    const strings = { 'summary[0].text': { source: 'It works.', text: '동작합니다.' } };
    const page = pageOf(report, { translation: overlayTranslation(report.record, { lang: 'ko', strings }) });
    expect(textsOf(page, '#summary .in-reading[lang="ko"]')).toEqual(['요약', '동작합니다.']);
    expect(textsOf(page, '#summary .in-source[lang="en"]')).toEqual(['Summary', 'It works.']);
    expect(textsOf(page, '#summary [data-field][lang="en"]')).toEqual(['It is quick.']);
    expect(textsOf(page, '.report-notice code')).toEqual(['summary[1].text']);
  });

  test('with no translation there is nothing to switch', () => {
    const page = pageOf(report);
    expect(textsOf(page, '.in-reading, .in-source')).toEqual([]);
    expect(textsOf(page, '#summary h2')).toEqual(['요약']);
  });

  test('the Korean example shows every translated text', () => {
    const korean = example('final-report-error-analysis-002.data.json');
    const file = JSON.parse(
      readFileSync('public/examples/final-report-error-analysis-002.i18n.ko.json', 'utf8'),
    );
    const translation = overlayTranslation(korean.record, file);
    const shown = [...pageOf(korean, { translation }).querySelectorAll('[data-field]')].map((field) =>
      field.getAttribute('data-field'),
    );
    expect(translation.texts.size).toBeGreaterThan(20);
    expect([...translation.texts.keys()].filter((path) => !shown.includes(path))).toEqual([]);
  });
});

describe('parts', () => {
  const many = <T>(make: (index: number) => T) => Array.from({ length: 1500 }, (_, index) => make(index));

  test.each([
    ['rows', { summary: many((index) => ({ id: `S-${index}`, text: `Point ${index}.` })) }],
    ['a table', { sizes: many((index) => ({ name: `Point ${index}.`, size: index })) }],
    [
      'a list deep in a card',
      { summary: [{ id: 'S-1', more: { points: many((index) => `Point ${index}.`) } }] },
    ],
    [
      'steps',
      {
        implementationPlanning: {
          stages: [{ stage: 1, steps: many((index) => ({ action: `Point ${index}.` })) }],
        },
      },
    ],
  ])('%s come in small parts, whole and in order', (_, fields) => {
    const view = viewOf(reportWith(fields));
    const parts = view.outline.sections.flatMap((section) => [...htmlOfParts(view, sectionPart(section))]);
    expect(Math.max(...parts.map((html) => html.length))).toBeLessThan(30_000);
    expect(parts.length).toBeLessThan(100);
    expect(documentHtml(view).match(/Point \d+\./g)).toEqual(many((index) => `Point ${index}.`));
  });
});

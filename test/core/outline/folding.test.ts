import { describe, expect, test } from 'vitest';
import { questionExcerpt } from '../../../src/core/outline/excerpt.js';
import { pageOf, reportWith } from '../../ui/document/render-document.js';

/** The ids of the rows and stages whose contents are out of view when the page opens. */
const foldedIn = (fields: object, taskType?: string) =>
  [...pageOf(reportWith(fields, taskType)).querySelectorAll('[data-row], [id^="stage-"]')]
    .filter((row) => row.closest('details:not([open])'))
    .map(({ id }) => id);

const rows = (prefix: string, key: string, values: unknown[]) =>
  values.map((value, index) => ({ id: `${prefix}-00${index + 1}`, text: 'Seen.', [key]: value }));

describe('folding', () => {
  test('a long run of evidence folds, and a short one does not', () => {
    const evidence = { primary: rows('E', 'note', [1, 2, 3]), secondary: rows('F', 'note', [1]) };
    expect(foldedIn({ evidence })).toEqual(['E-001', 'E-002', 'E-003', 'F-001']);
    expect(foldedIn({ evidence: { primary: rows('E', 'note', [1, 2]) } })).toEqual([]);
  });

  test('only rows that are known to be good fold under a tally, which counts every status', () => {
    const statuses = ['covered', 'not covered', 'covered', 'partial', 'needs a look', 'covered'];
    const fields = { implementationPlanning: { requirementCoverage: rows('R', 'status', statuses) } };
    expect(foldedIn(fields)).toEqual(['R-001', 'R-003', 'R-006']);
    const shares = pageOf(reportWith(fields)).querySelectorAll('.tally figcaption > span');
    expect([...shares].map((share) => share.textContent.trim())).toEqual([
      'covered 3 of 6',
      'partial 1 of 6',
      'not covered 1 of 6',
      'needs a look 1 of 6',
    ]);
  });

  test('a disagreement stays in view, even when it is filed under consensus', () => {
    const positions = (...stances: string[]) => stances.map((stance) => [{ worker: 'one', stance }]);
    const crossVerification = {
      differences: rows('D', 'positions', positions('agree', 'agree', 'agree')),
      consensus: rows('CV', 'positions', positions('agree', 'partial', 'agree')),
    };
    expect(foldedIn({ crossVerification })).toEqual(['CV-001', 'CV-003']);
  });

  test('a stage folds unless it failed or names a risk', () => {
    const stages = [{ stage: 1 }, { stage: 2, risks: ['It may lock the table.'] }];
    const risks = rows('RK', 'impact', ['low', 'low', 'low', 'low']);
    expect(foldedIn({ implementationPlanning: { stages, risks } })).toEqual(['stage-1']);
    const stageResults = ['failed', 'completed'].map((status, index) => ({ stage: index + 1, status }));
    expect(foldedIn({ implementation: { stageResults } }, 'implementation')).toEqual(['stage-2']);
  });

  test('a supporting section folds unless something in it went wrong', () => {
    const checks = (result: string) => ({
      implementationPlanning: { validationChecks: rows('V', 'result', ['passed', result]) },
    });
    expect(foldedIn(checks('passed'))).toEqual(['V-001', 'V-002']);
    expect(foldedIn(checks('failed'))).toEqual([]);
  });
});

test.each([
  ['Is it safe? It runs daily.', 'Is it safe?'],
  ['It polls. A hook is quicker. Is polling enough?', 'It polls. … Is polling enough?'],
  [
    '**It can charge twice.** How, e.g. with `a ? b : c`, to stop it?',
    'It can charge twice. How, e.g. with a ? b : c, to stop it?',
  ],
  [`${'A long story '.repeat(20)}ends. Which one?`, 'Which one?'],
  [`**The cache.** Is it ${'very '.repeat(40)}old?`, `The cache. Is it ${'very '.repeat(40)}old?`],
  ['Name the owner.\n\nFinance needs it.', 'Name the owner. Finance needs it.'],
])('the excerpt of %j holds its question', (statement, excerpt) => {
  expect(questionExcerpt(statement)).toBe(excerpt);
});

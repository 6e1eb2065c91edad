import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutStages } from '../../../src/ui/document/pictures/stage-layout.js';
import { stageGraphOf } from '../../../src/core/outline/pictures/stage-graph.js';
import { pageOf, reportWith } from './render-document.js';

const valuesOf = (page, selector: string, name: string) =>
  [...page.querySelectorAll(selector)].map((each) => each.getAttribute(name));
const textsOf = (page, selector: string) =>
  [...page.querySelectorAll(selector)].map((each) => each.textContent.trim());

test('stages stand in waves, and those that can never start stand apart', () => {
  const stageMap = [[], [1], [1, 99], [2, 3], [6], [5], [7]].map((dependsOn, index) => ({
    stage: index + 1,
    dependsOn,
  }));
  const page = pageOf(reportWith({ implementationPlanning: { stageMap } }));
  expect(textsOf(page, '.wave > p')).toEqual([
    'Wave 1',
    'Wave 2 2 in parallel',
    'Wave 3',
    'In or behind a cycle',
  ]);
  expect([...page.querySelectorAll('.wave')].map((wave) => textsOf(wave, 'a > b').join())).toEqual([
    '1',
    '2,3',
    '4',
    '5,6,7',
  ]);
  expect(valuesOf(page, '#stage-3 a', 'href')).toEqual(['#stage-1']);
});

test.each([
  ['says nothing of order', [{ stage: 1 }, { stage: 2 }]],
  [
    'says it in words',
    [
      { stage: 1, dependsOn: [] },
      { stage: 2, dependsOn: ['the first'] },
    ],
  ],
])('a plan that %s gets no graph', (_, stageMap) => {
  const page = pageOf(reportWith({ implementationPlanning: { stageMap } }));
  expect(valuesOf(page, '#stages :is(figure, .card)', 'id')).toEqual(['stage-1', 'stage-2']);
});

test('in any graph each stage has a cell of its own, below all that it waits for', () => {
  fc.assert(
    fc.property(
      fc.array(fc.uniqueArray(fc.nat(40), { maxLength: 2 }), { minLength: 1, maxLength: 40, size: 'max' }),
      (lists) => {
        const { waves, tangled } = stageGraphOf(
          lists.map((list, index) => ({ stage: String(index), dependsOn: list.map(String) })),
        );
        const { bands, columns } = layOutStages([...waves, tangled]);
        const placed = bands.flat();
        expect(new Set(placed.map(({ line, column }) => `${line} ${column}`)).size).toBe(lists.length);
        expect(placed.every(({ column }) => column >= 0 && column < columns)).toBe(true);
        for (const { node, line } of bands.slice(0, waves.length).flat()) {
          expect(
            placed.filter((other) => node.dependsOn.includes(other.node.stage) && other.line >= line),
          ).toEqual([]);
        }
      },
    ),
  );
});

test('coverage is counted by status, good news first', () => {
  const requirementCoverage = ['partial', 'covered', 'covered', 'covered'].map((status) => ({ status }));
  const page = pageOf(reportWith({ implementationPlanning: { requirementCoverage } }));
  expect(textsOf(page, '.tally figcaption > span')).toEqual(['covered 3 of 4', 'partial 1 of 4']);
  expect(valuesOf(page, '.tally rect', 'width')).toEqual(['75%', '25%']);
});

test('the workers’ stances make a grid, with the differences first', () => {
  const crossVerification = {
    consensus: [{ id: 'CV-001', positions: [{ worker: 'two', stance: 'agree' }] }],
    differences: [
      {
        id: 'D-001',
        positions: [
          { worker: 'one', stance: 'agree' },
          { worker: 'two', stance: 'disagree' },
        ],
      },
    ],
  };
  expect(textsOf(pageOf(reportWith({ crossVerification })), '.agreement tbody tr > *')).toEqual([
    'D-001',
    'agree',
    'disagree',
    'CV-001',
    '',
    'agree',
  ]);
});

test('tokens and cost are drawn against the largest, and written as they are', () => {
  const workers = [
    { worker: 'one', totalTokens: 1234500, costUsd: 0 },
    { worker: 'two', totalTokens: 2469000, costUsd: 0 },
  ];
  const page = pageOf(reportWith({ tokenUsage: { workers } }));
  expect(textsOf(page, '.measured')).toEqual(['1234500', '0', '2469000', '0']);
  expect(valuesOf(page, '.measured rect', 'width')).toEqual(['50%', '0%', '100%', '0%']);
});

test('the phases mark this run and the next, and are left out for a task of another kind', () => {
  const marked = (fields: object, taskType: string) =>
    textsOf(pageOf(reportWith(fields, taskType)), '.phases li:has(small)');
  const errorAnalysis = { routing: { nextTaskType: 'implementation-planning' } };
  expect(marked({ errorAnalysis }, 'error-analysis')).toEqual(['Error analysis This run', 'Plan Next']);
  expect(pageOf(reportWith({}, 'question')).querySelector('.next-phase')).toBeNull();
});

import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { consumeResponse } from '../src/core/judge/judge.js';
import { idsInText } from '../src/core/report/citations.js';
import { translationPathOf } from '../src/core/report/file-names.js';
import { evaluateGate, gateInputsOf } from '../src/core/report/gate.js';
import { loadReport } from '../src/core/report/load.js';
import { quickPicksOf } from '../src/core/report/questions.js';
import { fingerprintOf } from '../src/core/report/fingerprint.js';
import { languagesOf, TASK_TYPES } from '../src/core/report/record.js';
import { nextRecommendedPhase } from '../src/core/report/routing.js';
import { overlayTranslation } from '../src/core/report/translation.js';
import { parseSidecar } from '../src/core/sidecar/parse.js';
import { flawsOf } from './support/report-flaws.js';

const FOLDER = new URL('../public/examples/', import.meta.url);
const bytesOf = (file) => readFileSync(new URL(file, FOLDER));
const read = (file) => JSON.parse(bytesOf(file).toString());
const run = (name) => read(`final-report-${name}.data.json`);
const index = read('index.json');
const records = index.filter(({ file }) => file.endsWith('.json'));

test('the index lists every file once, and every task type', () => {
  const listed = index.flatMap(({ file, translation, response }) =>
    [file, translation, response].filter(Boolean),
  );
  const files = readdirSync(FOLDER, { recursive: true }).filter((name) => name.includes('.'));
  expect([...listed, 'index.json'].sort()).toEqual(files.sort());
  expect(new Set(index.map(({ taskType }) => taskType))).toEqual(new Set(TASK_TYPES));
});

describe.each(records)('$file', ({ file, taskType, translation }) => {
  const record = read(file);

  test('has no flaw, and is what the index says', () => {
    expect(flawsOf(bytesOf(file), file)).toEqual([]);
    expect(record.header.taskType).toBe(taskType);
    const { reading, source } = languagesOf(record);
    expect(translation).toBe(reading === source ? undefined : translationPathOf(file, reading));
  });

  const carried = record.clarificationItems.filter(({ carriedFrom }) => carriedFrom);
  test.each(carried)('carries $id unchanged from the run that asked it', (row) => {
    const origin = read(row.carriedFrom);
    const asked = origin.clarificationItems.find(({ id }) => id === row.id);
    expect(origin.header.taskKey).toBe(record.header.taskKey);
    expect(asked.carriedFrom).toBeUndefined();
    expect(fingerprintOf(row)).toBe(fingerprintOf(asked));
  });
});

test('a task never uses one question id for two questions', () => {
  const asked = records.flatMap(({ file }) => {
    const { header, clarificationItems } = read(file);
    return clarificationItems.filter((row) => !row.carriedFrom).map(({ id }) => `${header.taskKey} ${id}`);
  });
  expect(asked).toEqual([...new Set(asked)]);
});

test.each([
  ['requirements-discovery-001', 'ready', 'error-analysis'],
  ['error-analysis-001', 'ready', 'implementation-option-selection'],
  ['error-analysis-002', 'ready', 'implementation-option-selection'],
  ['implementation-option-selection-001', 'pending', ''],
  ['implementation-planning-001', 'blocked', ''],
  ['implementation-planning-002', 'ready', 'implementation'],
  ['implementation-001', 'ready', 'final-verification'],
  ['final-verification-001', 'ready', 'release-handoff'],
  ['release-handoff-001', 'terminal', ''],
])('the one task goes on from %s as %s %s', (name, status, phase) => {
  expect(run(name).header.taskKey).toBe('demo-shop/PAY-142');
  expect(nextRecommendedPhase(run(name))).toMatchObject({ status, phase });
});

test('the first record is a plan with every kind of question', () => {
  const record = read(records[0].file);
  const rows = record.clarificationItems;
  const distinct = (pick) => [...new Set(rows.map(pick))].filter(Boolean).sort();
  expect(record.implementationPlanning.stages).toHaveLength(9);
  expect(evaluateGate(gateInputsOf(record)).blockingIds).toEqual(['C-006', 'C-007', 'C-008']);
  expect(distinct((row) => row.status)).toEqual(['answered', 'obsolete', 'open', 'resolved']);
  expect(distinct((row) => row.kind)).toEqual(['compliance-review', 'data-point', 'decision', 'material']);
  expect(distinct((row) => row.approvalContext?.classification)).toEqual([
    'correctness-critical',
    'noncritical-dissent',
    'user-decision',
  ]);
  expect(rows.flatMap(quickPicksOf)).toHaveLength(3);
});

test('the Korean translation is complete, and keeps each id and piece of code', () => {
  const { file, translation } = records.find((entry) => entry.translation);
  const overlay = overlayTranslation(read(file), read(translation));
  expect(overlay).toMatchObject({ lang: 'ko', missing: [], outdated: [], unused: [] });

  const fixedParts = (text) =>
    [...idsInText(text), ...text.matchAll(/`[^`]+`/g)].map(([part]) => part).sort();
  for (const { source, text } of Object.values(read(translation).strings)) {
    expect(text).toMatch(/\p{Script=Hangul}/u);
    expect(fixedParts(text)).toEqual(fixedParts(source));
  }
});

test.each(index.filter(({ response }) => response))(
  '$response answers $previous',
  ({ previous, response }) => {
    const plan = loadReport(bytesOf(previous), previous).value;
    const { sidecar } = parseSidecar(bytesOf(response).toString());
    expect(consumeResponse(plan, { sidecar }).standing).toBe('current');
  },
);

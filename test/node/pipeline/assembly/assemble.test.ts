import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { assemble } from '../../../../src/node/pipeline/assembly/assemble.js';
import { readInputs } from '../../../../src/node/pipeline/assembly/inputs.js';
import { loadRun } from '../../../../src/node/pipeline/manifest.js';
import { writeRunAround } from '../../../support/run-around-record.js';
import { exampleRun, MANIFEST, paths } from '../../../support/run-folder.js';

const { reportNarrativePath: NARRATIVE, approvalDecisionsPath: DECISIONS, leadEventsPath: EVENTS } = paths;

const inputsOf = (run) => readInputs(loadRun(run.path(MANIFEST), run.root).value);
const recordOf = (run) => {
  const { record, issues } = assemble(inputsOf(run));
  expect(issues.filter(({ severity }) => severity === 'error')).toEqual([]);
  return record.report.record;
};
const faultsOf = (run) =>
  assemble(inputsOf(run)).issues.map(({ owner, artifactPath, fieldPath }) => [
    owner,
    artifactPath,
    fieldPath,
  ]);

describe('what assembly derives', () => {
  it('step counts, statuses, reverse links and totals', () => {
    const run = exampleRun().replace(NARRATIVE, 'dependsOn: []', 'dependsOn: []\n    stepCount: 9');
    const { implementationPlanning: plan, clarificationItems, tokenUsage } = recordOf(run);
    expect(plan.stageMap.map(({ stepCount }) => stepCount)).toEqual([2, 2, 1]);
    expect(plan.stages.flatMap(({ steps }) => steps.map((step) => step.activityRefs))).toEqual([
      undefined,
      ['A-002'],
      ['A-002'],
      ['A-003'],
      undefined,
    ]);
    expect(clarificationItems[0].status).toBe('open');
    expect(tokenUsage.total).toEqual({
      inputTokens: 179300,
      outputTokens: 15700,
      totalTokens: 195000,
      costUsd: 0.69,
    });
  });

  it("the direction's own words, over the writer's", () => {
    const run = exampleRun().replace(
      NARRATIVE,
      '  id: P-Dir-1',
      '  id: P-Dir-1\n  coreMechanism: A paraphrase.',
    );
    const { optionId, name, ...copied } = run.json(paths.selectedDirectionPath);
    expect(recordOf(run).implementationPlanning.directionRealization).toMatchObject(copied);
  });

  it('without changing its inputs', () => {
    const inputs = inputsOf(exampleRun());
    const before = JSON.stringify(inputs.narrative.value.values);
    expect(assemble(inputs).record.bytes).toEqual(assemble(inputs).record.bytes);
    expect(JSON.stringify(inputs.narrative.value.values)).toBe(before);
  });

  it('the same from files with a BOM and CRLF', () => {
    const run = exampleRun();
    const clean = assemble(inputsOf(run)).record.bytes.toString();
    for (const [name, text] of Object.entries(run.files()))
      if (text) run.write(name, `\uFEFF${text.replaceAll('\n', '\r\n')}`);
    expect(assemble(inputsOf(run)).record.bytes.toString()).toBe(clean);
  });

  it('with null for what a runtime does not have', () => {
    const idle = { worker: 'gemini', status: 'not-run', resultPath: null, usage: null };
    const run = exampleRun().manifest({ carryInPath: null });
    const record = recordOf(run.edit(paths.teamStatePath, ({ workers }) => workers.push(idle)));
    expect(record.executionStatus.at(-1)).toEqual({ worker: 'gemini', status: 'not-run' });
    expect(record.tokenUsage.workers.at(-1)).toEqual({ worker: 'gemini' });
  });

  it('with __proto__ as data', () => {
    const run = exampleRun().replace(NARRATIVE, '  id: P-Dir-1', '  id: P-Dir-1\n  __proto__: kept');
    expect(JSON.stringify(recordOf(run))).toContain('"__proto__":"kept"');
  });
});

describe('faults', () => {
  it('come from all six owners at once, each at its own file and field', () => {
    const run = exampleRun()
      .replace(NARRATIVE, 'title: Record events', 'title: None')
      .replace(DECISIONS, '"in-repo"', '"nearby"')
      .replace(EVENTS, '"A-002"', '"2"')
      .replace(paths.teamStatePath, '"completed"', '"done"')
      .replace(paths.convergenceStatePath, '"Put to the user as C-001."', '"null"')
      .replace(paths.designPreparationPath, '"covered"', '"yes"');
    expect(assemble(inputsOf(run)).record).toBeUndefined();
    expect(faultsOf(run).sort()).toEqual([
      ['activity-recorder', EVENTS, 'agentActivity[1].id'],
      ['convergence-engine', paths.convergenceStatePath, 'crossVerification.differences[0].resolution'],
      ['design-surface-detector', paths.designPreparationPath, 'designSurfaceCoverage[0].status'],
      ['lead', DECISIONS, 'activeClarifications[0].options[0].reach'],
      ['report-writer', NARRATIVE, 'implementationPlanning.stageMap[0].title'],
      ['runtime', paths.teamStatePath, 'workers[0].status'],
    ]);
  });

  const INPUTS = Object.keys(paths).filter(
    (key) => /Path$/.test(key) && !/^(expected|followUps|group)/.test(key),
  );
  it.each(INPUTS)('of a missing %s are one, with no echo in the other files', (key) => {
    const run = exampleRun();
    rmSync(run.path(paths[key]));
    expect(faultsOf(run)).toEqual([[expect.any(String), paths[key], '']]);
  });

  it.each([
    [
      'clarificationItems',
      (run) =>
        run.write(NARRATIVE, `${run.read(NARRATIVE)}\n## clarificationItems\n\n\`\`\`yaml\n[]\n\`\`\`\n`),
    ],
    ['header.taskKey', (run) => run.replace(NARRATIVE, 'createdAt:', 'taskKey: other\ncreatedAt:')],
    [
      'implementationPlanning.planBodyVerification',
      (run) => run.replace(NARRATIVE, 'outcome:', 'planBodyVerification: {gateResult: passed}\noutcome:'),
    ],
    [
      'implementationPlanning.selectedDirectionRef.optionId',
      (run) => run.replace(NARRATIVE, 'IO-002', 'IO-001'),
    ],
  ])('include a narrative that takes %s upon itself', (fieldPath, change) => {
    expect(faultsOf(change(exampleRun()))).toEqual([['report-writer', NARRATIVE, fieldPath]]);
  });

  it('include a plan that was never verified, or has no design snapshot', () => {
    const run = exampleRun().manifest({ designPreparationPath: undefined });
    run.edit(paths.convergenceStatePath, (state) => delete state.planBodyVerification);
    expect(faultsOf(run).map(([, , fieldPath]) => fieldPath)).toEqual([
      'designPreparationPath',
      'planBodyVerification.gateResult',
    ]);
  });

  it("include a worker's result that is gone", () => {
    const run = exampleRun();
    rmSync(run.path(run.json(paths.teamStatePath).workers[1].resultPath));
    expect(faultsOf(run)).toEqual([['runtime', paths.teamStatePath, 'workers[1].resultPath']]);
  });

  it('include a resolution whose activity is about something else', () => {
    const resolvedBy = (ref) =>
      exampleRun().edit(DECISIONS, ({ activeClarifications: [row] }) =>
        Object.assign(row, { userInput: 'A day.', resolution: { checkRefs: [ref] } }),
      );
    expect(recordOf(resolvedBy('A-003')).clarificationItems[0].status).toBe('resolved');
    for (const ref of ['A-001', 'A-009'])
      expect(faultsOf(resolvedBy(ref))).toEqual([
        ['lead', DECISIONS, 'activeClarifications[0].resolution.checkRefs[0]'],
      ]);
  });
});

describe('an example, taken apart into inputs, assembles to itself', () => {
  const examples = readdirSync('public/examples', { recursive: true })
    .filter((name) => name.endsWith('.data.json'))
    .map((name) => [name, JSON.parse(readFileSync(`public/examples/${name}`, 'utf8'))])
    .filter(([, record]) => record.schemaVersion === '3.0');

  it.each(examples)('%s', (_, example) => {
    const { clarificationItems = [], clarificationCarryIn, ...rest } = example;
    const record = recordOf(writeRunAround(example).folder);
    expect(record).toMatchObject(rest);
    expect(new Set(record.clarificationItems)).toEqual(new Set(clarificationItems));
  });
});

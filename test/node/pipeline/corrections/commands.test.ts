import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sha256Of } from '../../../../src/node/files/sha256.js';
import { writeCorrectionsLedger } from '../../../support/corrections-ledger.js';
import { EVENTS, NARRATIVE, RUN, writerRun } from '../writer/writer-run.js';

const nextStep = { op: 'replace', path: 'verdictCard.nextStep', replacement: 'Approve it.' };
const rewrite = { op: 'rewrite', path: 'summary[1].text', rule: 'Name the header.' };
const pathsOf = ({ issues }) => issues.map(({ fieldPath }) => fieldPath);
const activitiesOf = (run) => run.read(EVENTS).trim().split('\n').map(JSON.parse);

describe('check', () => {
  test('an empty ledger checks the narrative and derives the step counts', () => {
    const run = writerRun();
    const ledger = run.cli('corrections', 'init').stdout.trim();
    expect(ledger).toBe(`${RUN}/state/report-writer-corrections-implementation-planning-001-a1.json`);
    expect(run.cli('corrections', 'init').stdout).toContain('-a2.json');
    const { stdout } = run.cli('corrections', 'check', '--corrections', ledger, '--json');
    expect(JSON.parse(stdout)).toEqual({
      ok: true,
      mechanical: true,
      baseNarrativeSha256: sha256Of(run.read(NARRATIVE)),
      corrections: [2, 2, 1].map((replacement, index) => ({
        id: `step-count-${index + 1}`,
        op: 'add',
        path: `implementationPlanning.stageMap[${index}].stepCount`,
        replacement,
        derived: true,
      })),
      issues: [],
    });
  });

  test("every defect is listed at once, by the base's positions and lines", () => {
    const run = writerRun();
    run.edit(NARRATIVE, (text) => text.replace('priority: medium', 'priority: soon'));
    run.ledger([
      { op: 'remove', path: 'summary[0]' },
      { op: 'replace', path: 'summary[1].text', replacement: 'None' },
      { op: 'add', path: 'tokenUsage', replacement: {} },
      { op: 'add', path: 'implementationPlanning.stageMap[0].dependsOn[0]', replacement: 7 },
    ]);
    const result = run.corrections('check');
    expect(result).toMatchObject({ status: 1, ok: false, mechanical: false });
    expect(pathsOf(result)).toEqual([
      'corrections[2].path',
      'followUpTasks[0].priority',
      'summary[1].text',
      'implementationPlanning.stageMap[0].dependsOn[0]',
    ]);
    const line = run.read(NARRATIVE).split('\n').indexOf('  priority: soon') + 1;
    expect(result.issues[1].reason).toContain(`(line ${line})`);
  });

  test("other owners' inputs need not exist yet, and a citation of theirs that breaks is reported", () => {
    const run = writerRun();
    run.remove(`${RUN}/state/design-preparation-001.json`, `${RUN}/state/convergence-001.json`);
    run.ledger([
      { op: 'remove', path: 'evidence.primary[2]' },
      { op: 'remove', path: 'followUpTasks' },
    ]);
    expect(run.corrections('check')).toMatchObject({
      ok: true,
      issues: [{ severity: 'warning', owner: 'lead', fieldPath: 'activeClarifications[0].evidenceRefs[0]' }],
    });
  });

  test('the ledger that the benchmark times is sound', () => {
    const run = writerRun();
    const { stdout } = run.cli('corrections', 'check', '--corrections', writeCorrectionsLedger(run.root, 20));
    expect(stdout).toMatch(/K-20 {2}replace[^]*No defect/);
  });
});

describe('apply', () => {
  test('changes only what is corrected, records one activity, and can be repeated', () => {
    const run = writerRun();
    run.edit(
      NARRATIVE,
      (text) => `\uFEFF${text.replace('verdictToken', '# A note.\nverdictToken').replaceAll('\n', '\r\n')}`,
    );
    const before = run.read(NARRATIVE);
    run.ledger([nextStep], { baseNarrativeSha256: sha256Of(before) });
    for (const round of [1, 2]) {
      expect(run.corrections('apply'), `round ${round}`).toMatchObject({ status: 0, activityId: 'A-004' });
      expect(run.read(NARRATIVE).replace(/ {4}stepCount: \d\r\n/g, '')).toBe(
        before.replace(/nextStep: .*/, 'nextStep: Approve it.'),
      );
    }
    expect(activitiesOf(run).slice(3)).toMatchObject([
      {
        kind: 'lead-correction-applied',
        summary: expect.stringMatching(/`K-1`.*ledger\.json/),
        evidenceRefs: ['ledger.json:1'],
      },
    ]);
  });

  test('with nothing to correct, it writes nothing', () => {
    const run = writerRun();
    run.ledger([]);
    run.corrections('apply');
    run.ledger([]);
    expect(run.corrections('apply')).toMatchObject({ ok: true, corrections: [], activityId: null });
    expect(activitiesOf(run)).toHaveLength(4);
  });

  test('takes the rewrites from a results file, which the activity cites', () => {
    const run = writerRun();
    run.ledger([nextStep, rewrite]);
    expect(run.corrections('check')).toMatchObject({ ok: true, mechanical: false });
    run.write('results.json', { replacements: { 'K-2': 'See the header.' } });
    expect(run.corrections('apply', '--rewrite-results', 'results.json').ok).toBe(true);
    expect(run.read(NARRATIVE)).toContain('  text: See the header.\n');
    expect(activitiesOf(run).at(-1).evidenceRefs).toEqual(['ledger.json:1', 'results.json:1']);
  });

  const withResults = (results) => (run) => {
    run.ledger([nextStep, rewrite]);
    run.write('results.json', results);
    return ['--rewrite-results', 'results.json'];
  };
  const linkedBase = (run) => {
    symlinkSync(NARRATIVE, join(run.root, 'link.md'));
    run.ledger([nextStep], { baseNarrativePath: 'link.md' });
  };
  const after = (change) => (run) => {
    run.ledger([nextStep]);
    change(run);
  };

  test.each([
    ['a stale hash', (run) => run.ledger([nextStep], { baseNarrativeSha256: '0'.repeat(64) }), /is stale/],
    [
      'the live narrative as base',
      (run) => run.ledger([nextStep], { baseNarrativePath: `./${NARRATIVE}` }),
      /is the live/,
    ],
    ['a link to it', linkedBase, /is the live/],
    ['a base outside the project', (run) => run.ledger([], { baseNarrativePath: '../x.md' }), /leads out/],
    ['a base that does not parse', after((run) => run.write('base.md', 'Text.')), /written again/],
    [
      'a narrative edited since the copy',
      after((run) => run.edit(NARRATIVE, (text) => `${text}\n`)),
      /would undo/,
    ],
    ['a broken activity ledger', after((run) => run.write(EVENTS, '{')), /line 1/],
    ['a misspelt key', (run) => run.ledger([{ ...nextStep, curent: 'x' }]), /not a known key/],
    ['a rewrite with no value', (run) => run.ledger([rewrite]), /K-1 must be rewritten/],
    ['results that lack an id', withResults({ replacements: {} }), /is required/],
    ['results with another id', withResults({ replacements: { 'K-1': 'a', 'K-2': 'b' } }), /not a rewrite/],
    [
      'results for another base',
      withResults({ baseNarrativeSha256: '0'.repeat(64), replacements: { 'K-2': 'b' } }),
      /stale/,
    ],
    ['results that break the schema', withResults({ replacements: { 'K-2': ['b'] } }), /must be text/],
  ])('refuses %s, and changes nothing', (_, prepare, reason) => {
    const run = writerRun();
    const flags = prepare(run) ?? [];
    const before = [run.read(NARRATIVE), run.read(EVENTS)];
    const result = run.corrections('apply', ...flags);
    expect(result).toMatchObject({ status: 1, ok: false });
    expect(result.issues[0].reason).toMatch(reason);
    expect([run.read(NARRATIVE), run.read(EVENTS)]).toEqual(before);
  });
});

import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { STEP_NAMES } from '../../../../src/node/pipeline/finalize/step.js';
import {
  COPY,
  exampleRun,
  MANIFEST,
  PAGE,
  paths,
  RECORD,
  resultOf,
  resume,
} from '../../../support/run-folder.js';
import { tempDir } from '../../../support/temp-dir.js';

const NARRATIVE = paths.reportNarrativePath;
const breakNarrative = (run) => run.replace(NARRATIVE, '[E-001, E-002]', '[E-001, E-009]');
const fixNarrative = (run) => run.replace(NARRATIVE, '[E-001, E-009]', '[E-001, E-002]');

describe('a whole run', () => {
  it('passes all nine steps on the example, and records the pass', async () => {
    const run = exampleRun();
    const result = await run.finalize();
    expect(result).toMatchObject({ ok: true, exitCode: 0, recovery: null, stderr: '' });
    expect(result.steps.map(({ name, status }) => [name, status])).toEqual(
      STEP_NAMES.map((name) => [name, 'ok']),
    );
    expect(result.nextRecommendedPhase).toEqual({
      phase: '',
      status: 'blocked',
      rationale: expect.stringContaining('C-001'),
    });
    const { runStatus, workflow } = run.json(MANIFEST);
    expect(workflow.nextRecommendedPhase).toEqual(result.nextRecommendedPhase);
    expect(runStatus.status).toBe('passed');
    expect(run.read(MANIFEST)).toContain(exampleRun().read(MANIFEST).slice(0, -'\n}\n'.length));
    expect(run.read(PAGE)).toContain(runStatus.recordSha256);
    expect(run.read(COPY)).toContain('## 1. Clarification Items');
  });

  it('gives the same bytes in any folder, and changes nothing the second time', async () => {
    const [one, other] = [exampleRun(), exampleRun("another's 폴더")];
    await Promise.all([one.finalize(), other.finalize()]);
    const files = one.files();
    expect(other.changedSince(files)).toEqual([]);
    expect((await one.finalize()).ok).toBe(true);
    expect(one.changedSince(files)).toEqual([]);
  });

  it('lists the steps for a person, and the faults with their owners', async () => {
    const { status, stdout, stderr } = await breakNarrative(exampleRun()).cli([
      'finalize',
      '--run-manifest',
      MANIFEST,
    ]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^failed +project-activity +1 fault for report-writer; nothing was published$/m);
    expect(stdout).toMatch(/^Next phase: none \(blocked\)/m);
    expect(
      stderr.match(/^\[report-writer\] .*summary\[0\]\.evidenceRefs\[1\]: .*"E-009" \(line \d+\)$/gm),
    ).toHaveLength(1);
    expect(stderr).toMatch(/resume with:\n.* finalize --run-manifest /);
  });

  it('totals usage into team state, and leaves the rest of that file as it is written', async () => {
    const run = exampleRun();
    const team =
      '{\r\n  "big": 12345678901234567890,\r\n  "workers": [\r\n    {"worker": "a", "status": "error", "usage": {"inputTokens": 1, "cacheReadTokens": 2, "costUsd": 0.1}},\r\n    {"worker": "b", "status": "timeout", "usage": {"totalTokens": 10, "costUsd": 0.2}}\r\n  ]\r\n}\r\n';
    const before = run.write(paths.teamStatePath, team).files();
    expect((await run.finalize('--only', 'token-usage')).ok).toBe(true);
    expect(run.changedSince(before)).toEqual([paths.teamStatePath]);
    expect(run.read(paths.teamStatePath)).toContain(team.slice(0, -'\r\n}\r\n'.length));
    expect(run.json(paths.teamStatePath).usageTotal).toEqual({
      inputTokens: 1,
      cacheReadTokens: 2,
      totalTokens: 13,
      costUsd: 0.3,
    });
  });
});

describe('after a failure', () => {
  it("changes nothing but the run's status, and resumes when the command is pasted", async () => {
    const run = breakNarrative(exampleRun(`it's a "run" $HOME \`id\`; *`));
    const before = run.files();
    const result = await run.finalize();
    expect(Object.values(result.statuses).join(' ')).toBe(
      'ok failed failed skipped skipped skipped failed skipped skipped',
    );
    expect(run.changedSince(before)).toEqual([MANIFEST]);
    expect(run.json(MANIFEST)).toMatchObject({
      runStatus: { status: 'failed', errors: 1 },
      workflow: { nextRecommendedPhase: { phase: '', status: 'blocked' } },
    });
    expect(result.recovery).toMatchObject({
      mode: 'same-run',
      issues: [{ owner: 'report-writer', artifactPath: NARRATIVE, fieldPath: 'summary[0].evidenceRefs[1]' }],
    });

    fixNarrative(run);
    const resumed = await resume(result);
    expect(resumed.ok).toBe(true);
    expect(Object.keys(resumed.statuses)).toEqual(STEP_NAMES.slice(1));
  });

  it('keeps the old record, and marks its views as stale until they are made again', async () => {
    const run = exampleRun();
    await run.finalize();
    const good = run.files();
    const result = await breakNarrative(run).finalize();
    expect(result.statuses['render-views']).toBe('ok');
    expect(run.changedSince(good)).toEqual([MANIFEST, PAGE, COPY, NARRATIVE].sort());
    expect(run.read(COPY)).toContain('This copy is stale');

    const checked = await fixNarrative(run).finalize('--only', 'validate-run');
    expect(checked.recovery.issues).toMatchObject([{ artifactPath: COPY }]);
    await resume(checked);
    expect(run.changedSince(good)).toEqual([]);
  });

  it("does not write over someone else's view without --force", async () => {
    const run = exampleRun().write(COPY, '# Mine\n');
    const result = await run.finalize();
    expect(result.statuses).toMatchObject({ 'render-views': 'failed', 'spawn-followups': 'skipped' });
    expect(result.recovery.issues[0].reason).toContain('--force');
    expect(run.read(COPY)).toBe('# Mine\n');
    expect((await run.finalize('--force')).ok).toBe(true);
  });
});

describe('--only', () => {
  it('keeps the fixed order, and adds preflight to translate', async () => {
    const only = ['render-views', 'translate', 'project-activity'].flatMap((name) => ['--only', name]);
    const { statuses } = await exampleRun().finalize(...only);
    expect(Object.keys(statuses)).toEqual(['project-activity', 'preflight', 'translate', 'render-views']);
  });

  it('fails render-views when there is no record, and resumes at assembly', async () => {
    const result = await exampleRun().finalize('--only', 'render-views');
    expect(result.statuses).toEqual({ 'render-views': 'failed' });
    expect((await resume(result)).statuses).toMatchObject({ 'project-activity': 'ok', 'render-views': 'ok' });
  });

  it('runs the last two steps only after a recorded pass of the current record', async () => {
    const run = exampleRun();
    const lastTwo = async () =>
      Object.values(
        (await run.finalize('--only', 'record-group-memory', '--only', 'teardown-stages')).statuses,
      );
    await run.finalize('--only', 'project-activity', '--only', 'render-views');
    expect(await lastTwo()).toEqual(['skipped', 'skipped']);
    await run.finalize('--only', 'validate-run');
    expect(await lastTwo()).toEqual(['ok', 'ok']);
    await run.replace(NARRATIVE, 'three stages', '3 stages').finalize('--only', 'project-activity');
    expect(await lastTwo()).toEqual(['skipped', 'skipped']);
  });

  it.each([
    ['a missing page', (run) => rmSync(run.path(PAGE)), PAGE],
    ['a record edited by hand', (run) => run.replace(RECORD, 'three stages', '3 stages'), RECORD],
    ['inputs that have moved on', (run) => run.replace(NARRATIVE, 'three stages', '3 stages'), RECORD],
  ])('validate-run finds %s, and its command fixes that', async (_, spoil, artifactPath) => {
    const run = exampleRun();
    await run.finalize();
    spoil(run);
    const result = await run.finalize('--only', 'validate-run');
    expect(result.recovery.issues).toMatchObject([{ artifactPath }]);
    expect((await resume(result)).ok).toBe(true);
  });
});

describe('a report with no manifest', () => {
  const alone = async (change = (text) => text) => {
    const run = exampleRun();
    await run.finalize('--only', 'project-activity');
    const before = run.write(RECORD, change(run.read(RECORD))).files();
    const result = resultOf(await run.cli(['finalize', RECORD, '--json']));
    return { ...result, changed: run.changedSince(before) };
  };

  it('gets its two views, and skips the steps that need one', async () => {
    const { ok, steps, changed } = await alone();
    expect({ ok, changed }).toEqual({ ok: true, changed: [PAGE, COPY] });
    expect(steps.filter(({ detail }) => detail === 'needs a run manifest').map(({ name }) => name)).toEqual(
      [0, 1, 5, 7, 8].map((index) => STEP_NAMES[index]),
    );
  });

  it('is still rendered when a check fails, but leads nowhere', async () => {
    const result = await alone((text) =>
      text.replace('"Record events"', '"None"').replace('"open"', '"answered"'),
    );
    expect(result).toMatchObject({
      exitCode: 1,
      changed: [PAGE, COPY],
      nextRecommendedPhase: { status: 'blocked' },
    });
    expect(result.recovery.issues).toMatchObject([{ fieldPath: 'implementationPlanning.stageMap[0].title' }]);
  });

  it('writes nothing when it does not open', async () => {
    const { changed, recovery } = await alone((text) => text.slice(0, 500));
    expect(changed).toEqual([]);
    expect(recovery.issues).toMatchObject([
      { artifactPath: RECORD, reason: expect.stringContaining('not valid JSON') },
    ]);
  });
});

describe('the manifest', () => {
  it('may not lead out of the project, by dots or by a link', async () => {
    const outside = tempDir();
    const run = exampleRun().manifest({
      followUpsPath: '../tasks',
      groupContextPath: 'link/group.md',
      leadEventsPath: 'dangling',
    });
    symlinkSync(outside, run.path('link'));
    symlinkSync(`${outside}/new`, run.path('dangling'));
    const before = run.files();
    const { recovery } = await run.finalize();
    expect(recovery.issues.map(({ fieldPath }) => fieldPath)).toEqual([
      'leadEventsPath',
      'groupContextPath',
      'followUpsPath',
    ]);
    expect(run.changedSince(before)).toEqual([]);
  });

  it('may not give one file to two owners', async () => {
    const { recovery } = await exampleRun().manifest({ groupContextPath: NARRATIVE }).finalize();
    expect(recovery.issues).toMatchObject([{ reason: 'names the same file as reportNarrativePath' }]);
  });

  it('never names the translator', async () => {
    const run = exampleRun().manifest({ reportLanguage: 'ko', translator: 'touch ran' });
    expect((await run.finalize()).statuses.translate).toBe('failed');
    expect(existsSync(run.path('ran'))).toBe(false);
    expect(run.json(MANIFEST).translator).toBe('touch ran');
  });

  it.each([
    [[]],
    [['a.json', '--run-manifest', MANIFEST]],
    [['a.json', '--only', 'render']],
    [['a.json', '--timeout', 'soon']],
  ])('wrong usage %j exits with 2', async (args) =>
    expect((await exampleRun().cli(['finalize', ...args])).status).toBe(2),
  );
});

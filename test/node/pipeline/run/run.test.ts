import { cpSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { writeNarrative } from '../../../../src/node/pipeline/narrative/write.js';
import { CLI } from '../../../support/run-cli.js';
import { program, RunFolder, runProgram } from '../../../support/run-folder.js';
import { INIT, MANIFEST, planOf, planRun } from '../../../support/run-plan.js';
import { tempDir } from '../../../support/temp-dir.js';

const emptyTask = () => new RunFolder(tempDir({ 'brief.md': 'Export orders.' }));
const respond = (run, record, answers) =>
  run.write('answers.json', answers).cli(['respond', record, '--answers', 'answers.json', '--force']);

/** Writes the plan, and gives a disputed step back unchanged. */
function addWriter(run, actions) {
  const plan = planOf(actions);
  run
    .write('plan.md', writeNarrative(plan))
    .write('fix.json', { replacements: { 'K-001': plan.implementationPlanning.stages[0].steps[0] } });
  const FINAL_REPORT_WRITER = `if [ "$FINAL_REPORT_REWRITE_RESULTS" ]; then cp fix.json "$FINAL_REPORT_REWRITE_RESULTS"; else cp plan.md "$FINAL_REPORT_NARRATIVE"; fi
    echo "$FINAL_REPORT_NARRATIVE" > "$FINAL_REPORT_POINTER"`;
  return Object.assign(run, { env: { FINAL_REPORT_WRITER } });
}

const commandOf = ({ nextCommand }) => /final-report\.cjs'? ((?:[a-z][\w-]* )+)/.exec(nextCommand)[1].trim();

/** Follows `run status` until the person is needed. Gives the commands. */
async function follow(run, runStep = () => run.runNext()) {
  const commands = [];
  for (
    let next = await run.status();
    commandOf(next) !== 'review' && commands.length < 40;
    next = await run.status()
  ) {
    commands.push(commandOf(next));
    await runStep(next);
  }
  return commands;
}

describe.concurrent('a run', () => {
  test('gets to the person by its next commands alone, and then follows their response', async () => {
    const run = await planRun();
    expect((await run.status()).needs).toEqual(["the worker's command in FINAL_REPORT_WRITER"]);
    expect(await follow(addWriter(run, ['Drop it. [critical]']))).toEqual([
      ...['writer run', 'plan-items prepare', 'worker-dispatch', 'plan-items self-fix'],
      ...[
        'writer run',
        'plan-items prepare',
        'worker-dispatch',
        'plan-items ask-user',
        'design-snapshot',
        'finalize',
      ],
    ]);
    const record = run.paths.expectedReportRecordPath;
    const implement = () => run.cli([...INIT, 'implementation', '--approved-plan', record]);

    await respond(run, record, {
      answers: [{ id: 'C-001', option: 1 }],
      planDecision: { status: 'revision-requested', reason: 'Keep it.' },
    });
    expect((await run.status()).response).toMatchObject({ outcome: 'revise', reason: 'Keep it.' });
    expect([await run.next(), (await implement()).status]).toEqual(['done', 1]);
    expect((await run.runNext()).stdout).toContain('run-manifest-implementation-planning-002.json');
    expect(JSON.parse((await run.cli(['run', 'status', '--json'])).stdout).seq).toBe('002');

    const { stdout: sidecar } = await respond(run, record, {
      answers: [{ id: 'C-001', option: 2 }],
      planDecision: { status: 'approved' },
    });
    expect(
      (await run.cli([...INIT, 'implementation-planning', '--clarification-response', sidecar.trim()]))
        .stdout,
    ).toContain('003');
    expect(
      (
        await run.cli([
          'run',
          'init',
          '--task-key',
          'other',
          '--brief',
          'brief.md',
          '--task-type',
          'implementation',
          '--approved-plan',
          record,
        ])
      ).status,
    ).toBe(1);
    expect((await implement()).status).toBe(0);

    await follow(run.plan(['Drop it, and more.']));
    expect((await implement()).stderr).toContain('may not be implemented');
  }, 180_000);

  test('reaches the same plan when each command is killed between two of its writes', async () => {
    const run = addWriter(await planRun(), ['Drop it. [critical]']);
    const kills = {
      'writer run': ['wrote .*prompts', '', 'wrote .*narrative-implementation'],
      'plan-items prepare': ['wrote .*prompts'],
      'worker-dispatch': ['wrote .*convergence'],
      'plan-items self-fix': ['wrote .*corrections'],
      'plan-items ask-user': ['wrote .*approval-decisions'],
      'design-snapshot': ['writing .*design'],
    };
    const { env } = run;
    await follow(run, async (next) => {
      const KILL_AT = kills[commandOf(next)]?.shift();
      run.env = KILL_AT ? { ...env, KILL_AT, NODE_OPTIONS: `--import=${program('kill-at.js')}` } : env;
      const { status, signal } = await run.runNext();
      run.env = env;
      if (KILL_AT) expect([signal === 'SIGKILL' || status === 137, KILL_AT]).toEqual([true, KILL_AT]);
    });
    expect(Object.values(kills).flat()).toEqual([]);
    const record = run.json(run.paths.expectedReportRecordPath);
    expect(record.implementationPlanning.planBodyVerification).toMatchObject({
      gateResult: 'blocked-by-disagreement',
      rounds: 2,
    });
    expect([record.clarificationItems.length, record.agentActivity.length]).toEqual([1, 1]);
    expect([run.read('calls.txt'), record.tokenUsage.total.totalTokens]).toEqual([
      'plan-verifier\nplan-verifier\n',
      2200,
    ]);
  }, 240_000);

  test('keeps its number after a killed init, and two at once get two', async () => {
    const task = emptyTask();
    const args = [...INIT, 'implementation-planning'];
    const env = { KILL_AT: 'wrote .*team-state' };
    expect(
      (
        await runProgram(process.execPath, ['--import', program('kill-at.js'), CLI, ...args], {
          cwd: task.root,
          env,
        })
      ).signal,
    ).toBe('SIGKILL');
    const printed = await Promise.all([task.cli(args), task.cli(args)]);
    expect(printed.map(({ stdout }) => stdout.trim()).sort()).toEqual([
      MANIFEST,
      MANIFEST.replace('001', '002'),
    ]);
  });

  test.each([
    [['../up'], /taskType/],
    [['implementation', '--language', 'Korean!'], /reportLanguage/],
    [['implementation', '--brief', 'none.md'], /none\.md: cannot be read/],
    [['implementation', '--brief', CLI], /leads out of the project root/],
    [['implementation', '--approved-plan', 'brief.md'], /needs a data\.json/],
  ])('is not started with %j', async (args, reason) => {
    const task = emptyTask();
    expect(await task.cli([...INIT, ...args])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(reason),
    });
    expect(Object.keys(task.files())).toEqual(['brief.md']);
  });

  test('has to be named when the folder has none, or runs of several tasks', async () => {
    const task = emptyTask();
    expect(await task.cli(['run', 'status'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no run here'),
    });
    for (const key of ['a', 'b']) await task.cli([...INIT, 'implementation', '--task-key', key]);
    expect(await task.cli(['finalize'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('several tasks'),
    });
  });

  test('gives its ledgers to the commands that name none', async () => {
    const run = await planRun();
    await run.cli(['decision', 'add', '--statement', 'Who pays?']);
    await run.cli(['activity', 'append', '--kind', 'asked', '--summary', 'Asked who pays.']);
    expect(run.json(run.paths.approvalDecisionsPath).activeClarifications).toMatchObject([{ id: 'C-001' }]);
    expect(run.json(run.paths.leadEventsPath)).toMatchObject({ id: 'A-001', kind: 'asked' });
  });

  test('takes a direction only once the person has selected it', async () => {
    const task = emptyTask();
    const record = 'final-report-implementation-option-selection-001.data.json';
    cpSync(`public/examples/${record}`, task.path(record));
    const init = () =>
      task.cli([
        ...INIT,
        'implementation-planning',
        '--task-key',
        task.json(record).header.taskKey,
        '--selected-direction',
        record,
      ]);
    expect((await init()).stderr).toContain('no direction has been selected');
    await respond(task, record, { directionSelection: { optionId: 'IO-002', confirmed: true } });
    expect(task.json((await init()).stdout.trim()).selectedDirectionPath).toBe(record);
  });

  test('of another type needs only a writer, and leads to its next phase', async () => {
    const task = emptyTask();
    const manifest = (await task.cli([...INIT, 'error-analysis'])).stdout.trim();
    const narrative = {
      verdictCard: { finalConclusion: 'A typo.' },
      errorAnalysis: { routing: { nextTaskType: 'implementation-planning' } },
    };
    task.write(task.json(manifest).reportNarrativePath, writeNarrative(narrative));
    expect((await task.cli(['finalize', '--run-manifest', manifest])).status).toBe(0);
    await respond(task, task.json(manifest).expectedReportRecordPath, {
      analysisReview: { status: 'accepted' },
    });
    expect((await task.cli(['run', 'status'])).stdout).toContain('--task-type implementation-planning');
  });
});

import { describe, expect, test } from 'vitest';
import { writeNarrative } from '../../../../src/node/pipeline/narrative/write.js';
import { runProgram } from '../../../support/run-folder.js';
import { planOf, planRun, VERIFIER } from '../../../support/run-plan.js';

async function preparedRun() {
  const run = await planRun(['One.']);
  await run.ok('plan-items prepare --worker ann --worker bob');
  await run.ok('agent-prompt jobs --dispatch-kind plan-verifier --out jobs.json');
  return run;
}

describe.concurrent('dispatch', () => {
  test('runs jobs side by side, and adds their usage to the roster', async () => {
    const run = await preparedRun();
    // Opening a named pipe waits for its other end, so neither worker could finish alone.
    await runProgram('mkfifo', ['meet'], { cwd: run.root });
    await run.ok(
      'worker-dispatch --jobs-file jobs.json --timeout 40',
      '--command',
      `ann=: > meet; ${VERIFIER}`,
      '--command',
      `bob=: < meet; ${VERIFIER}`,
    );
    expect(run.roster.ann).toMatchObject({
      status: 'completed',
      usage: { inputTokens: 1000, totalTokens: 1100 },
    });
    expect(run.json(run.paths.teamStatePath).usageTotal.totalTokens).toBe(2200);
  });

  test('a second dispatch of a jobs file repeats only what failed', async () => {
    const run = await preparedRun();
    const partial = `echo '[{"planItemId": "P-Opt-1", "verdict": "agree"}]' > "$FINAL_REPORT_RESULT"; echo '{"usage": {"input_tokens": 5}}'`;
    const first = await run.on('worker-dispatch --jobs-file jobs.json', '--command', `bob=${partial}`);
    expect(first).toMatchObject({ status: 1, stderr: expect.stringContaining('has no verdict on P-Step-1') });
    expect([run.roster.bob.status, (await run.on('team await')).status, await run.next()]).toEqual([
      'error',
      1,
      'verify P-Opt-1 P-Step-1',
    ]);

    expect(await run.ok('worker-dispatch --jobs-file jobs.json')).toContain(
      'implementation-planning-001-bob-round1-r2',
    );
    await run.ok('team await');
    expect([run.read('calls.txt'), run.roster.bob.usage.totalTokens, await run.next()]).toEqual([
      'ann\nbob\n',
      1105,
      'done',
    ]);
  });

  test('takes no command from a jobs file, and starts nothing unless every job has one', async () => {
    const run = await preparedRun();
    run.env = { FINAL_REPORT_VERIFIER: undefined };
    const before = run.files();
    expect((await run.on('worker-dispatch', '--command', `ann=${VERIFIER}`)).stderr).toContain(
      'bob: needs a command',
    );
    run.edit('jobs.json', ({ jobs }) => (jobs[0].command = 'touch ran'));
    expect((await run.on('worker-dispatch --jobs-file jobs.json')).stderr).toContain('jobs[0].command');
    expect(run.changedSince(before)).toEqual(['jobs.json']);
  });

  test('verdicts on a plan that was edited meanwhile do not stand for the new wording', async () => {
    const run = await preparedRun();
    await run.plan(['One, edited.']).ok('worker-dispatch');
    expect(await run.next()).toBe('reverify P-Step-1');
  });

  test("okstra's command lines take a writer from its prompt to the roster", async () => {
    const run = (await planRun())
      .write('good.md', writeNarrative(planOf(['One.'])))
      .write('instruction.md', 'Be brief.');
    const narrative = run.paths.reportNarrativePath;
    const pointer =
      'runs/implementation-planning/worker-results/report-writer-implementation-planning-001.json';
    const materialize = (ref, result, audit) =>
      run.on(
        `agent-prompt materialize --project-root . --audience report-writer --assignment-ref ${ref} --result ${result} --audit-source ${audit} --invocation-id first --prompt p.md --instruction instruction.md --json`,
      );
    const before = run.files();
    expect((await materialize('report-writer/report-writer', 'a.md', 'b.md')).stderr).toMatch(
      /--assignment-ref.*\n.*--result.*\n.*--audit-source/,
    );
    expect(run.changedSince(before)).toEqual([]);

    const { metadataPath } = JSON.parse(
      (await materialize('initial/report-writer', narrative, pointer)).stdout,
    );
    const jobs = () =>
      run.on(
        `agent-prompt jobs --project-root . --dispatch-kind report-writer --metadata ${metadataPath} --out jobs.json`,
      );
    run.replace('p.md', `**Result Path:** ${narrative}`, '**Result Path:** a.md');
    expect((await jobs()).stderr).toContain('its Result Path must be');
    run.replace('p.md', 'a.md', narrative);
    expect((await jobs()).status).toBe(0);

    run.env = { FINAL_REPORT_WRITER: `cp good.md ${narrative}; echo ${narrative} > ${pointer}` };
    await run.ok('worker-dispatch --project-root . --jobs-file jobs.json');
    expect(await run.ok('team await --project-root .')).toMatch(/^completed +report-writer +first\n$/);
    const ledger = (await run.ok('corrections init')).trim();
    await run.ok(`agent-prompt check-corrections --corrections ${ledger}`);
    await run.ok(`agent-prompt apply-corrections --corrections ${ledger}`);
    await run.ok('approval-decision add --statement Why?');
    expect(
      (
        await run.cli([
          'agent-activity',
          'append',
          '--ledger',
          run.paths.leadEventsPath,
          '--kind',
          'noted',
          '--summary',
          'Hm.',
        ])
      ).stdout,
    ).toBe('A-002\n');
    await run.ok('report-finalize --only token-usage');
  });

  test("a host's own worker is recorded, linked or timed out", async () => {
    const run = await planRun();
    const dispatchWriter = async () => {
      const { invocationId } = JSON.parse(await run.ok('agent-prompt materialize --json'));
      return JSON.parse(await run.ok(`agent-prompt record-dispatch --invocation-id ${invocationId}`));
    };
    await dispatchWriter();
    run.plan(['Half.']);
    expect((await run.on('team await --timeout 0.1')).status).toBe(1);
    expect([run.roster['report-writer'].status, run.files()[run.paths.reportNarrativePath]]).toEqual([
      'timeout',
      undefined,
    ]);

    const { invocationId, env } = await dispatchWriter();
    run
      .plan(['Whole.'])
      .write(env.FINAL_REPORT_POINTER.slice(run.root.length), run.paths.reportNarrativePath);
    await run.ok(`agent-prompt link-result --invocation-id ${invocationId}`);
    expect(run.roster['report-writer'].status).toBe('completed');
    await run.ok(`agent-prompt reject-result --invocation-id ${invocationId}`);
    expect(run.roster['report-writer'].status).toBe('error');
    expect(run.read(run.paths.reportNarrativePath)).toContain('Whole.');
  });
});

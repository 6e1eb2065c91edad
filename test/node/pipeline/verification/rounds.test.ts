import { describe, expect, test } from 'vitest';
import { planItemsOf } from '../../../../src/node/pipeline/verification/items.js';
import { exampleRun, MANIFEST, paths } from '../../../support/run-folder.js';
import { planOf, planRun } from '../../../support/run-plan.js';

async function finalize(run) {
  await run.ok('design-snapshot');
  return run.on('finalize');
}

const record = (run, worker, verdicts) =>
  run.write('verdicts.json', verdicts).on(`plan-items record --worker ${worker} --verdicts verdicts.json`);

describe.concurrent('verification', () => {
  test('has no result until every item has a verdict, and an edited item is verified again, alone', async () => {
    const run = await planRun(['One.', 'Two.']);
    expect(await run.next()).toBe('verify P-Opt-1 P-Step-1 P-Step-2');
    await run.ok('plan-items prepare');
    expect(
      (await record(run, 'ann', [{ planItemId: 'P-Opt-1', verdict: 'agree', reason: null }])).stdout,
    ).toBe('Gate: aborted-non-result\n');
    expect((await finalize(run)).stdout).toMatch(/Next phase: none \(blocked\)/);
    expect([await run.verify(), run.verification.gateResult]).toEqual(['done', 'passed']);

    run.plan(['One.', 'Two, and more.']);
    expect((await finalize(run)).stderr).toContain('is out of date for P-Step-2;');
    expect(await run.next()).toBe('reverify P-Step-2');
    expect([await run.verify(), run.verification.rounds]).toEqual(['done', 2]);
    expect((await finalize(run)).stdout).toMatch(/Next phase: implementation \(ready\)/);
  });

  test('offers one self-fix, which preparing twice does not use up, and then asks', async () => {
    const run = await planRun(['Fine.', 'Drop it. [critical]']);
    expect(await run.verify()).toBe('self-fix P-Step-2');
    const ledger = await run.ok('plan-items self-fix');
    await run.ok('plan-items prepare');
    expect(await run.ok('plan-items self-fix')).toBe(ledger);

    expect(await run.plan(['Fine.', 'Drop it later. [critical]']).verify()).toBe('ask-user P-Step-2');
    expect((await run.on('plan-items self-fix')).status).toBe(1);
    expect(
      (await run.on('plan-items resolve-dissent --plan-item-id P-Step-2 --reason No.')).stderr,
    ).toContain('only the person');
    expect(
      (await record(run, 'plan-verifier', [{ planItemId: 'P-Step-2', verdict: 'agree' }])).stderr,
    ).toContain('stays on record');
    expect((await finalize(run)).stderr).toContain(
      'P-Step-2 is disputed, and neither settled nor put to the person',
    );

    await run.ok('plan-items ask-user');
    expect(await run.ok('plan-items ask-user')).toBe('C-001  P-Step-2  open\n');
    expect((await finalize(run)).stdout).toContain('C-001 blocks approval');
    await run.ok('decision resolve --clarification-id C-001 --option 2');
    expect(await run.next()).toBe('done');
  });

  test('an edit that leaves the disputed items alone does not use up the self-fix', async () => {
    const run = await planRun(['Fine.', 'Drop it. [critical]']);
    await run.verify();
    const stale = await run.ok('plan-items self-fix');
    expect(await run.replace(run.paths.reportNarrativePath, 'the export', 'it').next()).toBe(
      'self-fix P-Step-2',
    );
    expect(await run.plan(['Still fine.', 'Drop it. [critical]']).next()).toBe('verify P-Step-1');
    expect([await run.verify(), run.verification.rounds]).toEqual(['self-fix P-Step-2', 1]);

    // Its ledger is made anew for the edited narrative. Applying it counts, wherever the lead puts the fix.
    const ledger = (await run.ok('plan-items self-fix')).trim();
    expect(ledger).not.toBe(stale.trim());
    const fix = { id: 'K-001', op: 'replace', path: 'verdictCard.finalConclusion', replacement: 'Back up.' };
    await run
      .edit(ledger, (data) => (data.corrections = [fix]))
      .ok('corrections apply --corrections', ledger);
    expect(await run.next()).toBe('reverify P-Step-2');
    expect([await run.verify(), run.verification.rounds]).toEqual(['ask-user P-Step-2', 2]);
  });

  test('skips the self-fix of a plan that is not gating, and a settlement does not cover a later objection', async () => {
    const run = await planRun(['Rename it. [minor]'], 'src/sum.ts');
    expect(await run.verify()).toBe('resolve-dissent P-Step-1');
    expect(await run.ok('plan-items resolve-dissent --plan-item-id P-Step-1 --reason Taste.')).toBe(
      'Gate: passed-with-dissent\n',
    );
    expect(run.verification).toMatchObject({ gating: false, rounds: 1 });
    expect((await finalize(run)).status).toBe(0);

    await record(run, 'bob', [{ planItemId: 'P-Step-1', verdict: 'disagree', reason: 'It breaks callers.' }]);
    expect([await run.next(), run.verification.gateResult]).toEqual([
      'ask-user P-Step-1',
      'blocked-by-disagreement',
    ]);
  });

  test('withdraws an open question when its item is edited', async () => {
    const run = await planRun(['Drop it. [critical]']);
    await run.verify();
    await run.ok('plan-items ask-user');
    expect(await run.plan(['Keep it.']).verify()).toBe('done');
    expect(run.verification.items[1].result).toBe('fixed');
    expect((await finalize(run)).stdout).toMatch(/implementation \(ready\)/);
  });

  test('records verdicts all or none', async () => {
    const run = await planRun(['One.']);
    await run.ok('plan-items prepare');
    const before = run.verification;
    const { stderr } = await record(run, 'ann', [
      { planItemId: 'P-Opt-1', verdict: 'agree', fingerprint: 'old' },
      { planItemId: 'P-Step-1', verdict: 'disagree' },
      { planItemId: 'P-Step-1', verdict: 'agree' },
      { planItemId: 'P-Step-9', verdict: 'agree' },
    ]);
    expect(stderr).toMatch(/\[0\].fingerprint.*\n.*\[1\].reason.*\n.*two verdicts\n.*not an item/);
    expect(run.verification).toEqual(before);
  });

  test('refuses a gate that was edited by hand', async () => {
    const run = await planRun(['One.']);
    await run.ok('plan-items prepare');
    run.edit(run.paths.convergenceStatePath, (state) => (state.planBodyVerification.gateResult = 'passed'));
    expect((await finalize(run)).stderr).toContain('is not what the verdicts give');
  });

  test.each([
    [{ planItemId: 'P-Step-4', result: 'failed' }, 'is "failed", but gateResult is "passed"'],
    [{ planItemId: 'P-Step-99', result: 'passed' }, 'P-Step-99 is not an item of the plan'],
  ])("refuses another program's pass beside %j", async (item, reason) => {
    const run = exampleRun().edit(
      paths.convergenceStatePath,
      (state) => (state.planBodyVerification = { gateResult: 'passed', items: [item] }),
    );
    expect((await run.finalize()).recovery.issues).toMatchObject([{ owner: 'convergence-engine', reason }]);
  });

  test("shows a verifier the selected direction, and keeps another program's result", async () => {
    const run = exampleRun();
    const earlier = run.json(paths.convergenceStatePath).planBodyVerification;
    const { items, invocations } = JSON.parse(
      (await run.cli(['plan-items', 'prepare', '--run-manifest', MANIFEST, '--json'])).stdout,
    );
    expect(items.map(({ planItemId }) => planItemId).join(' ')).toBe(
      'P-Dir-1 P-Step-1 P-Step-2 P-Step-3 P-Step-4 P-Step-5',
    );
    expect(run.read(invocations[0].promptPath)).toContain(
      JSON.stringify(run.json(paths.selectedDirectionPath).coreMechanism),
    );
    expect(run.json(paths.convergenceStatePath).earlierPlanBodyVerification).toEqual(earlier);
  });
});

test('an item without an id gets the first free one, and the order of its keys is no change', () => {
  const values = planOf([]);
  values.implementationPlanning.stages[0].steps = [
    { action: 'A', files: [] },
    { id: 'P-Step-1' },
    { files: [], action: 'A' },
  ];
  const [, first, second, third] = planItemsOf(values);
  expect([first, second, third].map(({ planItemId }) => planItemId)).toEqual([
    'P-Step-2',
    'P-Step-1',
    'P-Step-3',
  ]);
  expect(first.fingerprint).toBe(third.fingerprint);
});

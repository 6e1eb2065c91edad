import { expect, it } from 'vitest';
import {
  COPY,
  exampleRun,
  MANIFEST,
  PAGE,
  paths,
  RECORD,
  resume,
  runProgram,
  TRANSLATOR,
} from '../../../support/run-folder.js';

const TRANSLATION = RECORD.replace('.data.json', '.i18n.ko.json');
const koreanRun = () => exampleRun().manifest({ reportLanguage: 'ko' });

it('runs the translator once, whatever its exit code, and lays its work over both views', async () => {
  const run = koreanRun();
  const translator = `echo noise; echo once >> calls; ${TRANSLATOR}; exit 3`;
  expect((await run.finalize('--translator', translator)).ok).toBe(true);
  expect((await run.finalize('--translator', translator)).ok).toBe(true);
  expect(run.read('calls')).toBe('once\n');
  for (const view of [PAGE, COPY]) expect(run.read(view)).toContain('번역: An outbox table');
  expect(run.read(RECORD)).not.toContain('번역');
});

it('leaves an instruction, a prompt, a result and an audit, and numbers each attempt after a failure', async () => {
  const [folder, tag] = ['runs/implementation-planning', 'implementation-planning-001'];
  const run = koreanRun().write(`${folder}/state/translator-instructions-${tag}.md`, 'Use the polite form.');
  for (const command of ['true', 'exit 1']) await run.finalize('--translator', command);
  expect(run.json(paths.teamStatePath).workers.at(-1)).toMatchObject({
    worker: 'translator',
    status: 'error',
  });
  expect((await run.finalize('--translator', TRANSLATOR)).ok).toBe(true);

  const statuses = ['', '-r2', '-r3'].map(
    (suffix) => run.json(`${folder}/state/invocations-${tag}/${tag}-translator${suffix}.json`).status,
  );
  expect(statuses).toEqual(['error', 'error', 'completed']);
  expect(run.read(`${folder}/prompts/translator-worker-prompt-${tag}-r3.md`)).toContain(
    'Use the polite form.',
  );
  expect(run.read(`${folder}/worker-results/translator-translations-${tag}.md`)).toContain(
    '번역: An outbox table',
  );
  const row = run.json(paths.teamStatePath).workers.at(-1);
  expect(row).toMatchObject({
    status: 'completed',
    resultPath: `${folder}/worker-results/translator-worker-${tag}.md`,
  });
  expect(run.read(row.resultPath)).toContain('0 missing');
  expect((await run.cli(['report-translate', 'check-data', '--run-manifest', MANIFEST])).status).toBe(0);
});

it("uses the lead's own reservation, and refuses a second one", async () => {
  const run = koreanRun();
  await run.finalize();
  const materialize = (id) =>
    run.cli([
      'agent-prompt',
      'materialize',
      '--run-manifest',
      MANIFEST,
      '--audience',
      'translator',
      '--invocation-id',
      id,
    ]);
  expect([(await materialize('mine')).status, (await materialize('another')).status]).toEqual([0, 1]);
  expect((await run.finalize('--translator', TRANSLATOR)).ok).toBe(true);
  expect(run.json(paths.teamStatePath).workers.at(-1)).toMatchObject({
    invocationId: 'mine',
    status: 'completed',
  });
});

it('goes on in the source language without one, and resumes at translate', async () => {
  const run = koreanRun();
  const result = await run.finalize();
  expect(Object.values(result.statuses).join(' ')).toBe('ok ok ok failed ok ok ok skipped skipped');
  expect(run.json(MANIFEST).runStatus).toMatchObject({
    status: 'passed',
    advisories: [expect.stringContaining('no ko translation')],
  });
  expect(result.recovery.resumeCommand).toMatch(/project --only translate --only render-views /);

  expect((await resume(result, { FINAL_REPORT_TRANSLATOR: TRANSLATOR })).ok).toBe(true);
  expect(run.json(MANIFEST).runStatus.advisories).toEqual([]);
});

it.each([
  ['writes nothing', 'echo "no credit" >&2', /exited with code 0; its last output: "no credit"/],
  ['is not installed', 'no-such-translator', /exited with code 127/],
  ['writes no JSON', 'echo "Sure!" > "$FINAL_REPORT_RESULT"', /not valid JSON/],
  ['translates nothing', `echo '{"lang":"ko","strings":{}}' > "$FINAL_REPORT_RESULT"`, /translates none/],
])('fails when the translator %s', async (_, command, reason) => {
  const { statuses, recovery } = await koreanRun().finalize('--translator', command);
  expect(statuses).toMatchObject({ translate: 'failed', 'render-views': 'ok' });
  expect(recovery.issues.map((issue) => issue.reason).join('\n')).toMatch(reason);
  expect(recovery.issues[0]).toMatchObject({ owner: 'translator', artifactPath: TRANSLATION });
});

it('makes a broken translation again, and keeps a copy of it', async () => {
  const run = koreanRun().write(TRANSLATION, '{"lang": "ko", "strings": {');
  expect((await run.finalize('--translator', TRANSLATOR)).ok).toBe(true);
  const kept = Object.entries(run.files()).filter(([name]) => name.includes('.history/'));
  expect(kept.map(([, text]) => text)).toEqual(['{"lang": "ko", "strings": {']);
});

it('passes with an advisory when a correction has outdated the translation', async () => {
  const run = koreanRun();
  await run.finalize('--translator', TRANSLATOR);
  const { ok, stderr } = await run.replace(paths.reportNarrativePath, 'three stages', '3 stages').finalize();
  expect(ok).toBe(true);
  expect(stderr).toContain('outdated for 1 field, such as verdictCard.finalConclusion');
});

it('does not pass views that were made before the translation', async () => {
  const run = koreanRun();
  await run.finalize();
  const { recovery } = await run.finalize(
    '--only',
    'translate',
    '--only',
    'validate-run',
    '--translator',
    TRANSLATOR,
  );
  expect(recovery.issues).toMatchObject([{ artifactPath: COPY }]);
});

it('takes the translator along on Ctrl-C', async () => {
  const run = koreanRun();
  await runProgram('mkfifo', ['alive'], { cwd: run.root });
  // The reader sees the end of the pipe only when the translator has gone.
  const reader = runProgram('cat', ['alive'], { cwd: run.root });
  const translator = 'exec 3> alive; cat > prompt; kill -INT $PPID; sleep 100';
  const { signal } = await run.cli(['finalize', '--run-manifest', MANIFEST, '--translator', translator]);
  expect([signal, (await reader).status]).toEqual(['SIGINT', 0]);
});

import type { Issue } from '../../../core/json/issue.js';
import { translationPathOf } from '../../../core/report/file-names.js';
import type { Report } from '../../../core/report/report.js';
import { translationOrigin } from '../../../core/report/translation.js';
import { readInvocations, TRANSLATOR } from '../dispatch/invocations.js';
import { awaitInvocation } from '../dispatch/await.js';
import { deferringSignals, endingFault, runProcess, type Worker } from '../dispatch/process.js';
import { runRequest } from '../dispatch/runner.js';
import type { Run } from '../manifest.js';
import { translatorInstruction, translatorPrompt } from './prompt.js';
import { beginTranslation, usableTranslation } from './sidecar.js';

/** Runs a run's translator, under the lead's own reservation if there is one. Gives the faults, if it fails. */
export async function translateInRun(run: Run, worker: Worker): Promise<Issue[]> {
  const all = readInvocations(run);
  if (!all.ok) return all.issues;
  const { invocationId, promptPath, instructionPath } =
    all.value.find(({ audience, status }) => audience === TRANSLATOR && status === 'reserved') ?? {};
  const outcome = await runRequest(
    run,
    { audience: TRANSLATOR, invocationId, promptPath, instructionPath },
    worker,
  );
  return outcome.ok ? outcome.value.issues : outcome.issues;
}

/** Records the end of a translator that a killed command left behind. Gives the faults of recording, if any. */
export async function collectTranslator(run: Run): Promise<Issue[]> {
  const all = readInvocations(run);
  const left =
    all.ok && all.value.find(({ audience, status }) => audience === TRANSLATOR && status === 'dispatched');
  const outcome = left ? await awaitInvocation(run, left) : all;
  return outcome.ok ? [] : outcome.issues;
}

/** The same program for a report without a run, which has no roster and no record of invocations. */
export async function translateAlone(report: Report, lang: string, worker: Worker): Promise<Issue[]> {
  const env = beginTranslation(report, lang);
  if (!env.ok) return env.issues;
  const prompt = translatorPrompt(report, lang, translatorInstruction(report, lang));
  const ending = await deferringSignals(() => runProcess(worker, { prompt, cwd: '.', env: env.value }));
  const made = usableTranslation(report, lang);
  return made.ok
    ? []
    : [endingFault(translationOrigin(translationPathOf(report.path, lang)), ending), ...made.issues];
}

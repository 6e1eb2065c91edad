import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { RunManifest } from '../../../core/generated/run-manifest.js';
import { validate } from '../../../core/generated/run-manifest.validate.js';
import { refuse, type Issue, type Result } from '../../../core/json/issue.js';
import { checkSchema } from '../../../core/json/schema-issues.js';
import { padSeq } from '../../../core/report/file-names.js';
import { REPORT_WRITER } from '../../../core/report/owners.js';
import { isFolder, readHead } from '../../files/read.js';
import { initLedger } from '../decisions/init.js';
import { LEAD } from '../decisions/ledger.js';
import { jsonText } from '../input-files.js';
import { updateLocked } from '../ledger-lock.js';
import { namedFile, runFile, RUNTIME, type Run, type RunFile } from '../manifest.js';
import { realPathOf, resolveInside } from '../project-path.js';
import { EMPTY_CONVERGENCE } from '../verification/state.js';
import { carryInKeysOf, type CarryInFlags } from './carry-in.js';

export interface InitOptions extends CarryInFlags {
  taskKey: string;
  taskType: string;
  brief: string;
  language: string;
  projectRoot?: string;
}

const FOLDERS = ['manifests', 'prompts', 'reports', 'state', 'user-responses', 'worker-results'];

type Keys = Pick<
  RunManifest,
  'taskKey' | 'taskType' | 'reportLanguage' | 'taskBriefPath' | 'carryInPath' | 'selectedDirectionPath'
>;

function runAt(root: string, { taskKey, taskType, ...named }: Keys, number: number): Run {
  const seq = padSeq(number);
  const path = (name: string, ending: string): string =>
    `runs/${taskType}/${name}-${taskType}-${seq}.${ending}`;
  const manifest: RunManifest = {
    reportContractVersion: '3.0',
    taskKey,
    taskType,
    seq,
    createdAt: new Date().toISOString(),
    ...named,
    reportNarrativePath: path('worker-results/report-writer-narrative', 'md'),
    approvalDecisionsPath: path('state/approval-decisions', 'json'),
    leadEventsPath: path('state/lead-events', 'jsonl'),
    teamStatePath: path('state/team-state', 'json'),
    convergenceStatePath: path('state/convergence', 'json'),
    ...(taskType === 'implementation-planning' && {
      designPreparationPath: path('state/design-preparation', 'json'),
    }),
    expectedReportRecordPath: path('reports/final-report', 'data.json'),
    // One folder for all phases, so that a follow-up that several of them list is spawned once.
    followUpsPath: 'runs/follow-ups',
  };
  return {
    root,
    manifest,
    seq,
    manifestFile: runFile({ root }, path('manifests/run-manifest', 'json'), RUNTIME),
  };
}

/** The highest number that a run has used. `state/` is left out: a killed `run init` may have begun it. */
function highestSeq(folder: string): number {
  const names = FOLDERS.filter((name) => name !== 'state' && isFolder(join(folder, name))).flatMap((name) =>
    readdirSync(join(folder, name)),
  );
  return names.reduce((most, name) => Math.max(most, Number(/-(\d{3,9})(?:\.| \()/.exec(name)?.[1] ?? 0)), 0);
}

/** Writes a file unless it holds something else. Gives false if it does. */
function create(file: RunFile, text: string, mayExist: boolean): Promise<Result<boolean>> {
  return updateLocked(file.path, file, (current) => ({
    ok: true,
    value: { text: current ?? text, result: current === undefined || (mayExist && current === text) },
  }));
}

/**
 * Writes a run's files, or gives nothing if its number turns out to be taken. The manifest comes last, so a
 * killed `run init` leaves no run, and the next one takes over what it wrote.
 */
async function createRun(run: Run): Promise<Result<Issue[] | undefined>> {
  const { root, manifest } = run;
  const taken = { ok: true as const, value: undefined };
  const { teamStatePath, convergenceStatePath, leadEventsPath, approvalDecisionsPath = '' } = manifest;
  const texts = [
    [
      teamStatePath,
      jsonText({ workers: [{ worker: REPORT_WRITER, role: REPORT_WRITER, status: 'not-run' }] }),
    ],
    [convergenceStatePath, jsonText(EMPTY_CONVERGENCE)],
    [leadEventsPath, ''],
  ];
  const file = runFile(run, approvalDecisionsPath, LEAD);
  const hadLedger = existsSync(file.path);
  const seed = await initLedger({ file, root, runsFolder: join(root, 'runs'), run });
  if (!seed.ok) return hadLedger ? taken : seed;
  for (const [path = '', text = ''] of texts) {
    const created = await create(runFile(run, path, RUNTIME), text, true);
    if (!created.ok || !created.value) return created.ok ? taken : created;
  }
  for (const name of FOLDERS) mkdirSync(join(dirname(dirname(file.path)), name), { recursive: true });
  const claimed = await create(run.manifestFile, jsonText(manifest), false);
  return claimed.ok ? { ok: true, value: claimed.value ? seed.value.warnings : undefined } : claimed;
}

/** Makes the next run of a task type under `runs/<task type>/`. */
export async function initRun(options: InitOptions): Promise<Result<{ run: Run; warnings: Issue[] }>> {
  const { taskKey, taskType, language, projectRoot = '.' } = options;
  const origin = { owner: LEAD, artifactPath: 'the new manifest' };
  if (!isFolder(projectRoot))
    return refuse({ ...origin, artifactPath: projectRoot }, '', 'the project root is not a folder');
  const root = realPathOf(resolve(projectRoot));
  const brief = namedFile({ root }, options.brief, LEAD);
  const readable = readHead(brief.path, brief);
  if (!readable.ok) return readable;
  const carryIn = carryInKeysOf(root, options);
  if (!carryIn.ok) return carryIn;

  const keys = {
    taskKey: taskKey.trim(),
    taskType,
    reportLanguage: language,
    taskBriefPath: brief.artifactPath,
    ...carryIn.value,
  };
  const { manifest } = runAt(root, keys, 1);

  const checked = checkSchema(validate, manifest, origin);
  if (!checked.ok) return checked;
  for (const [key, path] of Object.entries(manifest)) {
    const inside = key.endsWith('Path') ? resolveInside(root, String(path), origin, key) : undefined;
    if (inside?.ok === false) return inside;
  }

  for (let number = highestSeq(join(root, 'runs', taskType)) + 1; ; number++) {
    const run = runAt(root, keys, number);
    const created = await createRun(run);
    if (!created.ok) return created;
    if (created.value) return { ok: true, value: { run, warnings: created.value } };
  }
}

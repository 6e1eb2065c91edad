import { basename, dirname, join, resolve } from 'node:path';
import { isFolder } from '../files/read.js';
import type { RunManifest } from '../../core/generated/run-manifest.js';
import { validate } from '../../core/generated/run-manifest.validate.js';
import { padSeq } from '../../core/report/file-names.js';
import { fault, refuse, type Issue, type Origin, type Result } from '../../core/json/issue.js';
import { REPORT_WRITER } from '../../core/report/owners.js';
import { readChecked } from './input-files.js';
import { projectPath, realPathOf, resolveInside } from './project-path.js';

export const RUNTIME = 'runtime';
export const ASSEMBLY = 'report-assembly';
export const DETECTOR = 'design-surface-detector';

/** Each file that a manifest can name, and who owns it. */
const OWNERS = {
  reportNarrativePath: REPORT_WRITER,
  approvalDecisionsPath: 'lead',
  leadEventsPath: 'activity-recorder',
  teamStatePath: RUNTIME,
  convergenceStatePath: 'convergence-engine',
  designPreparationPath: DETECTOR,
  expectedReportRecordPath: ASSEMBLY,
  taskBriefPath: 'lead',
  analysisPacketPath: 'lead',
  carryInPath: 'lead',
  selectedDirectionPath: 'lead',
  groupContextPath: 'lead',
  followUpsPath: 'lead',
  promptHistoryPath: RUNTIME,
  workerResultPath: REPORT_WRITER,
  auditSidecarPath: REPORT_WRITER,
  workerPreamblePath: RUNTIME,
  workerErrorContractPath: RUNTIME,
  errorsLogPath: RUNTIME,
  errorsSidecarPath: RUNTIME,
} as const;

export type PathKey = keyof typeof OWNERS;

/** One of a run's files: `path` is absolute, `artifactPath` is from the project root. */
export interface RunFile extends Origin {
  path: string;
}

export interface Run {
  /** The project root, absolute and with no symbolic link in it. */
  root: string;
  manifest: RunManifest;
  manifestFile: RunFile;
  /** Padded to three digits. */
  seq: string;
}

export function recordFileOf(run: Run): RunFile {
  return runFile(run, run.manifest.expectedReportRecordPath, ASSEMBLY);
}

export function runFile({ root }: Pick<Run, 'root'>, path: string, owner: string): RunFile {
  return { owner, path: resolve(root, path), artifactPath: projectPath(root, path) };
}

/** The file that a key of the manifest names, if the manifest has that key. */
export function fileOf(run: Run, key: PathKey): RunFile | undefined {
  const path = run.manifest[key];
  return path === undefined ? undefined : runFile(run, path, OWNERS[key]);
}

/** The same, for a file that the work at hand cannot do without. */
export function requiredFileOf(run: Run, key: PathKey): Result<RunFile> {
  const file = fileOf(run, key);
  if (file) return { ok: true, value: file };
  return refuse(run.manifestFile, key, 'is required for this run, but missing');
}

/** Ends the names of a run's files: `implementation-planning-003`. */
export function runTag({ manifest, seq }: Run): string {
  return `${manifest.taskType}-${seq}`;
}

/** A file in the run's folder, which is the one that holds `reports/`. */
export function fileInRun(run: Run, name: string, owner: string): RunFile {
  const folder = dirname(recordFileOf(run).path);
  const isInReports = basename(folder) === 'reports' && folder !== run.root;
  return runFile(run, join(isInReports ? dirname(folder) : folder, name), owner);
}

export function narrativeFileOf(run: Run): Result<RunFile> {
  if (run.manifest.reportContractVersion === '3.0') return requiredFileOf(run, 'reportNarrativePath');
  return refuse(run.manifestFile, 'reportContractVersion', 'is "2.0", and such a run is never written again');
}

/** A file that is named on the command line, and so relative to the current folder. */
export function namedFile(run: Pick<Run, 'root'>, path: string, owner: string): RunFile {
  return runFile(run, realPathOf(resolve(path)), owner);
}

/** Whether a flag's path, from the current folder or from the project root, is this file. */
export function isNamedBy(run: Run, file: RunFile, path: string): boolean {
  return [resolve(path), resolve(run.root, path)].some((full) => realPathOf(full) === realPathOf(file.path));
}

/** The flags that name a run from any folder. */
export function runFlagsOf({ root, manifestFile }: Run): string[] {
  return ['--project-root', root, '--run-manifest', manifestFile.path];
}

/** Two keys may name one file only if nobody writes it. */
const READ_ONLY: ReadonlySet<string> = new Set<PathKey>([
  'taskBriefPath',
  'analysisPacketPath',
  'carryInPath',
  'selectedDirectionPath',
  'workerPreamblePath',
  'workerErrorContractPath',
]);

function* pathFaults({ root, manifest, manifestFile }: Run): Iterable<Issue> {
  const named = [
    ...(Object.keys(OWNERS) as PathKey[]).map((key) => [key, manifest[key]] as const),
    ...(manifest.stageWorktrees ?? []).map((path, index) => [`stageWorktrees[${index}]`, path] as const),
  ];
  const keyOfFile = new Map([[realPathOf(manifestFile.path), 'the manifest itself']]);
  for (const [key, path] of named) {
    if (path === undefined) continue;
    const inside = resolveInside(root, path, manifestFile, key);
    if (!inside.ok) {
      yield* inside.issues;
      continue;
    }
    const file = realPathOf(inside.value);
    const other = keyOfFile.get(file);
    if (other === undefined) keyOfFile.set(file, key);
    else if (!READ_ONLY.has(key) || !READ_ONLY.has(other))
      yield fault(manifestFile, key, `names the same file as ${other}`);
  }
}

/** Reads a manifest, and makes sure that none of its paths leads out of the project root. */
export function loadRun(manifestPath: string, projectRoot = '.'): Result<Run> {
  const manifestFile = { owner: RUNTIME, artifactPath: manifestPath, path: resolve(manifestPath) };
  const manifest = readChecked(manifestFile.path, validate, manifestFile);
  if (!manifest.ok) return manifest;
  if (!isFolder(projectRoot))
    return refuse({ owner: RUNTIME, artifactPath: projectRoot }, '', 'the project root is not a folder');
  const root = realPathOf(resolve(projectRoot));
  const run = { root, manifest: manifest.value, manifestFile, seq: padSeq(manifest.value.seq) };
  const issues = [...pathFaults(run)];
  return issues.length ? { ok: false, issues } : { ok: true, value: run };
}

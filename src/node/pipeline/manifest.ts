import { resolve } from 'node:path';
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

/** Each file that a manifest can name, and who owns it. */
const OWNERS = {
  reportNarrativePath: REPORT_WRITER,
  approvalDecisionsPath: 'lead',
  leadEventsPath: 'activity-recorder',
  teamStatePath: RUNTIME,
  convergenceStatePath: 'convergence-engine',
  designPreparationPath: 'design-surface-detector',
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

import { existsSync } from 'node:fs';
import { responsesFolderFor } from '../../files/response-files.js';
import type { Result } from '../../../core/json/issue.js';
import { parseSidecar } from '../../../core/sidecar/parse.js';
import { runsFolderOf, sidecarsUnder } from '../decisions/task-files.js';
import { jsonText, readText } from '../input-files.js';
import {
  ASSEMBLY,
  fileOf,
  recordFileOf,
  requiredFileOf,
  runFile,
  RUNTIME,
  type PathKey,
  type Run,
  type RunFile,
} from '../manifest.js';
import { constraintAt } from '../narrative/field-schema.js';
import { WRITER_FIELDS } from '../narrative/fields.js';
import { resolveInside } from '../project-path.js';
import { authoringContractOf, foreignBlocksOf, TEMPLATE, type AuthoringContract } from './contract.js';
import { isReportWriter, readTeam } from './files.js';

export interface Source {
  label: string;
  owner: string;
  /** From the project root. The template and the schema are built in, and have none. */
  path?: string;
  value: string;
}

/** All that the report writer is given, as it was when the prompt was made. */
export interface Packet {
  taskKey: string;
  taskType: string;
  seq: string;
  authoringContract: AuthoringContract;
  sources: Source[];
}

function sourceOf(label: string, file: Result<RunFile>): Result<Source> {
  if (!file.ok) return file;
  const { owner, path, artifactPath } = file.value;
  const text = readText(path, file.value);
  return text.ok ? { ok: true, value: { label, owner, path: artifactPath, value: text.value } } : text;
}

function builtIn(label: string, value: string): Result<Source> {
  return { ok: true, value: { label, owner: ASSEMBLY, value } };
}

function schemaFor(taskType: string): string {
  const foreign = foreignBlocksOf(taskType);
  const fields = WRITER_FIELDS.filter((field) => !foreign.includes(field));
  return fields.map((field) => `${field}: ${JSON.stringify(constraintAt([field]))}\n`).join('');
}

function* teamSources(run: Run): Iterable<Result<Source>> {
  const team = readTeam(run);
  if (!team.ok) return yield team;
  const { file, workers } = team.value;
  for (const [index, row] of workers.entries()) {
    if (row.status !== 'completed' || row.resultPath === undefined || isReportWriter(row)) continue;
    const path = resolveInside(run.root, row.resultPath, file, `workers[${index}].resultPath`);
    yield sourceOf(
      `Result of ${row.worker}`,
      path.ok ? { ok: true, value: runFile(run, path.value, row.worker) } : path,
    );
  }
  const usage = workers.map(({ worker, status, model, usage }) => ({ worker, status, model, usage }));
  yield {
    ok: true,
    value: { label: 'Usage so far', owner: RUNTIME, path: file.artifactPath, value: jsonText(usage) },
  };
}

function* responseSources(run: Run): Iterable<Result<Source>> {
  const record = recordFileOf(run).path;
  const folders = [runsFolderOf(record, run.root), responsesFolderFor(record)];
  for (const path of new Set(folders.flatMap(sidecarsUnder))) {
    const source = sourceOf('User response', { ok: true, value: runFile(run, path, 'user') });
    const parsed = source.ok ? parseSidecar(source.value.value) : undefined;
    const taskKey = parsed?.ok ? parsed.sidecar.frontmatter['task-key'] : parsed?.taskKey;
    if (!taskKey || taskKey === run.manifest.taskKey.trim()) yield source;
  }
}

function* sourcesOf(run: Run): Iterable<Result<Source>> {
  const from = (label: string, key: PathKey): Result<Source> => sourceOf(label, requiredFileOf(run, key));
  yield from('Task brief', 'taskBriefPath');
  if (run.manifest.analysisPacketPath) yield from('Analysis packet', 'analysisPacketPath');
  yield builtIn('Report template', TEMPLATE);
  yield builtIn('Report schema', schemaFor(run.manifest.taskType));
  yield from('Convergence state', 'convergenceStatePath');
  if (run.manifest.selectedDirectionPath) yield from('Selected direction', 'selectedDirectionPath');
  // The lead may open the ledger only after the writer has written.
  const decisions = fileOf(run, 'approvalDecisionsPath');
  if (decisions && existsSync(decisions.path))
    yield from('Questions and carried decisions', 'approvalDecisionsPath');
  yield* teamSources(run);
  yield* responseSources(run);
}

/** Reads every source. All that are missing are reported together, each with its owner. */
export function buildPacket(run: Run, resultPath: string): Result<Packet> {
  const read = [...sourcesOf(run)];
  const issues = read.flatMap((source) => (source.ok ? [] : source.issues));
  if (issues.length > 0) return { ok: false, issues };
  const { taskKey, taskType } = run.manifest;
  const sources = read.flatMap((source) => (source.ok ? source.value : []));
  return {
    ok: true,
    value: {
      taskKey,
      taskType,
      seq: run.seq,
      authoringContract: authoringContractOf(run, resultPath),
      sources,
    },
  };
}

// What a new run takes from an earlier one. The judge of responses decides whether it may.
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { RunManifest } from '../../../core/generated/run-manifest.js';
import { quoteValue, refuse, type Result } from '../../../core/json/issue.js';
import { baseNameOf, isMarkdownPath } from '../../../core/report/file-names.js';
import type { Report } from '../../../core/report/report.js';
import { readSidecarFile, responsesFolderOf } from '../../files/response-files.js';
import { readDirection } from '../assembly/selected-direction.js';
import { LEAD } from '../decisions/ledger.js';
import { currentResponseTo } from '../decisions/unpublished.js';
import { namedFile, runFile, type RunFile } from '../manifest.js';
import { readRecord } from '../read-record.js';

export interface CarryInFlags {
  taskKey: string;
  clarificationResponse?: string;
  selectedDirection?: string;
  approvedPlan?: string;
}

type CarryInKeys = Pick<RunManifest, 'carryInPath' | 'selectedDirectionPath'>;

/** The record that a path means: itself, the one beside its page or reading copy, or the one that a sidecar answers. */
function recordNamedBy(root: string, named: RunFile): { file: RunFile; sidecar?: string } {
  const beside = named.path.replace(/\.(md|html)$/, '.data.json');
  if (existsSync(beside) || !isMarkdownPath(named.path))
    return { file: existsSync(beside) ? runFile({ root }, beside, LEAD) : named };
  const { sidecar } = readSidecarFile(named.path);
  if (!sidecar.ok) return { file: named };
  const { 'source-data': data, 'source-report': report } = sidecar.value.frontmatter;
  const source = (data ?? report).replace(/\.md$/, '.data.json');
  const inTask = join(dirname(named.path), '../reports', baseNameOf(source));
  return { file: runFile({ root }, existsSync(inTask) ? inTask : source, LEAD), sidecar: named.path };
}

function readEarlier(root: string, path: string, taskKey: string): Result<{ file: RunFile; report: Report }> {
  const named = namedFile({ root }, path, LEAD);
  const { file, sidecar } = recordNamedBy(root, named);
  const report = readRecord(file.path);
  if (!report.ok) return report;
  if (report.value.taskKey !== taskKey.trim())
    return refuse(
      file,
      'header.taskKey',
      `is ${quoteValue(report.value.taskKey)}, but this run's is ${quoteValue(taskKey)}`,
    );
  const folder = resolve(responsesFolderOf(report.value));
  // The ledger and the writer's packet read sidecars only there.
  if (sidecar && dirname(sidecar) !== folder)
    return refuse(named, '', `is not where the run's responses are read; move it to ${folder}`);
  return { ok: true, value: { file, report: report.value } };
}

function approvedPlanOf(root: string, path: string, taskKey: string): Result<RunFile> {
  const earlier = readEarlier(root, path, taskKey);
  if (!earlier.ok) return earlier;
  const { file, report } = earlier.value;
  const { plan, issues } = currentResponseTo(report);
  if (plan?.mayImplement) return { ok: true, value: file };
  const refusal = refuse(file, '', plan ? `may not be implemented: ${plan.reason}` : 'is not a plan');
  return { ok: false, issues: [...refusal.issues, ...issues] };
}

/** The manifest's keys for the carry-in flags. */
export function carryInKeysOf(root: string, flags: CarryInFlags): Result<CarryInKeys> {
  const { taskKey, clarificationResponse, selectedDirection, approvedPlan } = flags;
  const keys: CarryInKeys = {};
  if (approvedPlan !== undefined) {
    const plan = approvedPlanOf(root, approvedPlan, taskKey);
    if (!plan.ok) return plan;
    keys.carryInPath = plan.value.artifactPath;
  }
  if (clarificationResponse !== undefined) {
    const earlier = readEarlier(root, clarificationResponse, taskKey);
    if (!earlier.ok) return earlier;
    keys.carryInPath = earlier.value.file.artifactPath;
  }
  if (selectedDirection !== undefined) {
    const { file } = recordNamedBy(root, namedFile({ root }, selectedDirection, LEAD));
    const direction = readDirection(file);
    const checked =
      direction.ok && direction.value.isRecord ? readEarlier(root, selectedDirection, taskKey) : direction;
    if (!checked.ok) return checked;
    keys.selectedDirectionPath = file.artifactPath;
  }
  return { ok: true, value: keys };
}

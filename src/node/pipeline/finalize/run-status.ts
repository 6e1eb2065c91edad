import { validate as validateManifest } from '../../../core/generated/run-manifest.validate.js';
import { validate as validateTeam } from '../../../core/generated/team-state.validate.js';
import { hasError, warning, type Issue } from '../../../core/json/issue.js';
import type { Report } from '../../../core/report/load.js';
import { readChecked } from '../input-files.js';
import { editJsonFile } from '../json-edit.js';
import { fileOf, type Run } from '../manifest.js';
import { inputsHashOf } from '../run/inputs-hash.js';
import { totalUsage } from '../usage.js';
import type { RunJob } from './job.js';
import { nextPhaseOf } from './next-phase.js';

export function checkTeamState(run: Run): Issue[] {
  const file = fileOf(run, 'teamStatePath');
  if (!file) return [];
  const team = readChecked(file.path, validateTeam, file);
  if (!team.ok) return team.issues;
  const written = team.value.usageTotal;
  if (Object.entries(totalUsage(team.value)).every(([key, amount]) => written?.[key] === amount)) return [];
  return [
    warning(file, 'usageTotal', "is not the sum of the workers' usage; the step token-usage writes it"),
  ];
}

/** Writes the verdict and the routing pointer to the manifest. Gives the faults of writing, if any. */
export async function recordRunStatus({ run, subject }: RunJob, issues: readonly Issue[]): Promise<Issue[]> {
  const report = subject.report();
  const advisories = issues.filter(({ severity }) => severity === 'warning');
  const runStatus = {
    status: hasError(issues) ? 'failed' : 'passed',
    ...(report.ok && { recordSha256: report.value.sha256 }),
    inputsSha256: inputsHashOf(run),
    errors: issues.length - advisories.length,
    advisories: advisories.map(({ owner, fieldPath, reason }) =>
      [owner, fieldPath, reason].filter(Boolean).join(': '),
    ),
  };
  const pointer = await nextPhaseOf(subject);
  const written = await editJsonFile(run.manifestFile, validateManifest, () => [
    [['runStatus'], runStatus],
    [['workflow', 'nextRecommendedPhase'], pointer],
  ]);
  return written.ok ? [] : written.issues;
}

export const NOT_VALIDATED = 'validate-run has not passed for the current record';

/** The record, if the manifest says that `validate-run` passed for these very bytes, and they still hold. */
export async function validatedReport({ run, subject }: RunJob): Promise<Report | undefined> {
  const manifest = readChecked(run.manifestFile.path, validateManifest, run.manifestFile);
  const status = manifest.ok ? manifest.value.runStatus : undefined;
  const report = status?.status === 'passed' ? await subject.soundReport() : undefined;
  return report && report.sha256 === status?.recordSha256 ? report : undefined;
}

import { existsSync } from 'node:fs';
import type { Issue, Result } from '../../../core/json/issue.js';
import { feedbackOf, type Feedback } from '../../../core/judge/feedback.js';
import { currentResponseTo } from '../decisions/unpublished.js';
import { COMMAND_VARIABLES, latestOf, readInvocations, type Invocation } from '../dispatch/invocations.js';
import { fileOf, recordFileOf, type PathKey, type Run } from '../manifest.js';
import { readRecord } from '../read-record.js';
import { ownCommand } from '../shell-command.js';
import type { Verification } from '../verification/gate.js';
import { readConvergence } from '../verification/state.js';
import { nextStepOf } from './next-step.js';

const FILES: Partial<Record<PathKey, string>> = {
  taskBriefPath: 'brief',
  analysisPacketPath: 'analysis packet',
  carryInPath: 'earlier record',
  selectedDirectionPath: 'selected direction',
  approvalDecisionsPath: 'decision ledger',
  leadEventsPath: 'activity ledger',
  teamStatePath: 'team state',
  convergenceStatePath: 'convergence state',
  reportNarrativePath: 'narrative',
  designPreparationPath: 'design snapshot',
  expectedReportRecordPath: 'record',
};

export interface RunStatus {
  taskKey: string;
  taskType: string;
  seq: string;
  files: { name: string; key: string; owner: string; path: string; exists: boolean }[];
  /** Each worker's newest invocation. */
  workers: Pick<Invocation, 'worker' | 'invocationId' | 'status' | 'note'>[];
  verification: Omit<Verification, 'items'> | null;
  /** What the person has responded to the published record. */
  response: Feedback | null;
  /** Files that exist but cannot be used. */
  issues: Issue[];
  reason: string;
  nextCommand: string | null;
  /** What must be supplied before the next command can run. */
  needs: string[];
}

/** Where a run stands. It writes nothing. */
export function statusOf(run: Run): RunStatus {
  const issues: Issue[] = [];
  function valueOf<T>(result: Result<T> | undefined): T | undefined {
    if (result?.ok === false) issues.push(...result.issues);
    return result?.ok ? result.value : undefined;
  }
  const files = Object.entries(FILES).flatMap(([key, name]) => {
    const file = fileOf(run, key as PathKey);
    return file
      ? { name, key, owner: file.owner, path: file.artifactPath, exists: existsSync(file.path) }
      : [];
  });
  const invocations = valueOf(readInvocations(run)) ?? [];
  const convergence = valueOf(run.manifest.convergenceStatePath ? readConvergence(run) : undefined)?.state;
  const record = recordFileOf(run).path;
  const report = valueOf(existsSync(record) ? readRecord(record) : undefined);
  const published = report && { report, feedback: feedbackOf(report, currentResponseTo(report)) };

  const { reason, args, worker, needs } = nextStepOf({ run, invocations, convergence, published });
  const variable = worker && COMMAND_VARIABLES[worker];
  const { gating, gateResult, rounds } = convergence?.planBodyVerification ?? {};
  return {
    taskKey: run.manifest.taskKey,
    taskType: run.manifest.taskType,
    seq: run.seq,
    files,
    workers: latestOf(invocations).map(({ worker, invocationId, status, note }) => ({
      worker,
      invocationId,
      status,
      note,
    })),
    verification: gateResult ? { gating, gateResult, rounds } : null,
    response: published?.feedback ?? null,
    issues,
    reason,
    nextCommand: args ? ownCommand(args) : null,
    needs: [
      needs ?? [],
      variable && !process.env[variable] ? `the worker's command in ${variable}` : [],
    ].flat(),
  };
}

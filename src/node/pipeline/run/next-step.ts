// Decides the next command of a run. It compares hashes and parses no narrative, so that it starts quickly.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ConvergenceState } from '../../../core/generated/convergence-state.js';
import { childOf } from '../../../core/json/json-value.js';
import type { Feedback } from '../../../core/judge/feedback.js';
import { translationPathOf } from '../../../core/report/file-names.js';
import type { Report } from '../../../core/report/report.js';
import { nextRecommendedPhase } from '../../../core/report/routing.js';
import { responseModelOf } from '../../../core/response/model.js';
import { readJsonFile } from '../../files/read.js';
import { VERIFIER, type Audience, type Invocation } from '../dispatch/invocations.js';
import { wantedLanguage } from '../finalize/wanted-translation.js';
import { fileOf, runFlagsOf, type Run } from '../manifest.js';
import { idsOf, isOpenDispute, nextActionOf, type PlanQueue } from '../verification/queue.js';
import { isSelfFixApplied } from '../verification/state.js';
import { hashOf, inputsHashOf } from './inputs-hash.js';

export interface NextStep {
  reason: string;
  /** The command's arguments. Absent when there is nothing to run. */
  args?: string[];
  /** The worker whose command the user has to name. */
  worker?: Audience;
  /** What only the lead can add to the command. */
  needs?: string;
}

/** What a run's files say now. */
export interface RunFacts {
  run: Run;
  invocations: Invocation[];
  convergence?: ConvergenceState;
  published?: { report: Report; feedback: Feedback };
}

const on = (run: Run, command: string, ...more: string[]): string[] => [
  ...command.split(' '),
  ...runFlagsOf(run),
  ...more,
];

function dispatchStep(
  { run, invocations }: RunFacts,
  worker: Audience,
  reason: string,
): NextStep | undefined {
  if (!invocations.some(({ audience, status }) => audience === worker && status === 'reserved'))
    return undefined;
  const command = run.manifest.terminalBackend?.endsWith('-pane') ? 'team dispatch' : 'worker-dispatch';
  return { reason, args: on(run, command, '--workers', worker), worker };
}

function writingStep(facts: RunFacts): NextStep | undefined {
  const { run, invocations } = facts;
  const running = invocations.filter(({ status }) => status === 'dispatched').map(({ worker }) => worker);
  if (running.length > 0)
    return {
      reason: `Dispatched and not collected yet: ${running.join(', ')}.`,
      args: on(run, 'team await'),
    };
  const isMissing = (key: 'approvalDecisionsPath' | 'reportNarrativePath'): boolean =>
    !existsSync(fileOf(run, key)?.path ?? '');
  if (isMissing('approvalDecisionsPath'))
    return { reason: 'The decision ledger is missing.', args: on(run, 'decision init') };
  if (!isMissing('reportNarrativePath')) return undefined;
  const reason = 'The narrative has not been written.';
  return (
    dispatchStep(facts, 'report-writer', reason) ?? {
      reason,
      args: on(run, 'writer run'),
      worker: 'report-writer',
    }
  );
}

function disputeStep(facts: RunFacts, queue: PlanQueue): NextStep | undefined {
  const { run } = facts;
  // A question that has been asked waits on the page, which finalize makes.
  const { action, states } = nextActionOf(queue, () => true);
  const ids = idsOf(states.filter((state) => state.isPending || isOpenDispute(state)));
  const named = ids.length > 5 ? `${ids.length} items` : ids.join(', ');
  if (action === 'verify' || action === 'reverify') {
    const reason = `Round ${queue.round} needs verdicts on ${named}.`;
    return dispatchStep(facts, VERIFIER, reason) ?? { reason, args: on(run, 'plan-items prepare') };
  }
  if (action === 'self-fix') {
    const reason = `The writer gets one chance to fix ${named}.`;
    if (!queue.selfFixPath) return { reason, args: on(run, 'plan-items self-fix') };
    return {
      reason,
      args: on(run, 'writer run', '--corrections', resolve(run.root, queue.selfFixPath)),
      worker: 'report-writer',
    };
  }
  if (action === 'resolve-dissent') {
    const reason = `The lead may settle the dissent on ${named}, or pass it on with "plan-items ask-user".`;
    return {
      reason,
      args: on(run, 'plan-items resolve-dissent', '--plan-item-id', ids[0] ?? ''),
      needs: '--reason TEXT',
    };
  }
  return action === 'ask-user'
    ? { reason: `Only the person can decide on ${named}.`, args: on(run, 'plan-items ask-user') }
    : undefined;
}

function planningStep(facts: RunFacts): NextStep | undefined {
  const { run, convergence } = facts;
  const narrative = fileOf(run, 'reportNarrativePath');
  const sha256 = hashOf(narrative);
  const queue = convergence?.planItems;
  const args = on(run, 'plan-items prepare');
  if (!convergence?.planBodyVerification?.gateResult)
    return { reason: 'The plan has not been verified.', args };
  if (queue && queue.narrativeSha256 !== sha256)
    return { reason: 'The narrative has changed since it was verified.', args };
  if (queue && isSelfFixApplied(run, queue) && nextActionOf(queue, () => true).action === 'self-fix')
    return { reason: 'The self-fix has changed nothing.', args };
  const dispute = queue && disputeStep(facts, queue);
  if (dispute) return dispute;

  const design = fileOf(run, 'designPreparationPath');
  if (!design || !narrative) return undefined;
  const snapshot = readJsonFile(design.path, design);
  if (snapshot.ok && (childOf(snapshot.value, 'narrativeSha256') ?? sha256) === sha256) return undefined;
  const reason = 'This narrative has no design snapshot.';
  return { reason, args: ['design-snapshot', '--narrative', narrative.path, '--output', design.path] };
}

function finalizeStep({ run, published }: RunFacts): NextStep | undefined {
  const { runStatus } = run.manifest;
  const args = on(run, 'finalize');
  const isCurrent = runStatus?.inputsSha256 === inputsHashOf(run);
  if (isCurrent && runStatus?.status === 'failed')
    return {
      reason: 'Finalize has failed. It lists each fault with its owner.',
      args,
      needs: 'those faults to be fixed; for one in the narrative, start with "corrections init"',
    };
  if (!published) return { reason: 'The record has not been published.', args };
  const { report } = published;
  if (!isCurrent || runStatus?.recordSha256 !== report.sha256)
    return { reason: 'The record has not been validated against these inputs.', args };
  const lang = wantedLanguage(report);
  if (!lang || existsSync(translationPathOf(report.path, lang))) return undefined;
  return { reason: `The report has no ${lang} translation.`, args, worker: 'translator' };
}

function nextRun(run: Run, taskType: string, reason: string, ...carryIn: string[]): NextStep {
  const { taskKey, reportLanguage = 'en' } = run.manifest;
  const brief = fileOf(run, 'taskBriefPath');
  const args = [
    'run',
    'init',
    '--project-root',
    run.root,
    '--task-key',
    taskKey,
    '--task-type',
    taskType,
    '--language',
    reportLanguage,
    ...carryIn,
  ];
  return brief ? { reason, args: [...args, '--brief', brief.path] } : { reason, args, needs: '--brief FILE' };
}

/** The feedback's outcome is the judge's. This only names the command that follows from it. */
function responseStep(run: Run, { report, feedback }: NonNullable<RunFacts['published']>): NextStep {
  const { outcome, detail, unanswered, direction } = feedback;
  const asksNothing = outcome === 'none' && unanswered.length === 0 && !responseModelOf(report).decision;
  if (outcome === 'rejected') return { reason: 'The person has rejected the report.' };
  if (outcome === 'revise') {
    const selected = fileOf(run, 'selectedDirectionPath');
    const flags = [
      '--clarification-response',
      report.path,
      ...(selected ? ['--selected-direction', selected.path] : []),
    ];
    return nextRun(run, report.taskType, 'The person asks for a revision.', ...flags);
  }
  if (outcome !== 'proceed' && !asksNothing)
    return { reason: `The report waits for the person. ${detail}`, args: ['review', report.path] };

  if (report.taskType === 'implementation-planning')
    return nextRun(
      run,
      'implementation',
      'The person has approved the plan.',
      '--approved-plan',
      report.path,
    );
  const { phase, rationale } = nextRecommendedPhase(report.record);
  if (
    direction ||
    (report.taskType === 'implementation-option-selection' && phase === 'implementation-planning')
  )
    return nextRun(
      run,
      'implementation-planning',
      'A direction has been selected.',
      '--selected-direction',
      report.path,
    );
  if (!phase)
    return { reason: `The run is finished, and its report names no next phase. ${rationale}`.trim() };
  return nextRun(
    run,
    phase,
    `The run is finished. ${rationale}`.trim(),
    '--clarification-response',
    report.path,
  );
}

export function nextStepOf(facts: RunFacts): NextStep {
  const { run, published } = facts;
  const assembles = run.manifest.reportContractVersion === '3.0';
  const isPlan = assembles && run.manifest.taskType === 'implementation-planning';
  const step = (assembles && writingStep(facts)) || (isPlan && planningStep(facts)) || finalizeStep(facts);
  return step ?? responseStep(run, published as NonNullable<typeof published>);
}

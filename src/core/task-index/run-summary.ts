import { baseNameOf } from '../report/file-names.js';
import type { Issue } from '../json/issue.js';
import { childOf, textOf } from '../json/json-value.js';
import type { Report, RunIdentity } from '../report/load.js';
import { languagesOf, questionsOf, type ReportRecord } from '../report/record.js';
import type { ConsumedResponse } from '../judge/judge.js';
import { responseModelOf } from '../response/model.js';
import { progressOf } from '../response/progress.js';
import type { DecisionKey } from '../sidecar/sidecar.js';

export type ResponseState = 'unasked' | 'unanswered' | 'partly' | 'answered' | 'earlier-version' | 'unusable';

/** All that the index shows of a run, so that no record stays in memory. */
export interface RunSummary extends Omit<RunIdentity, 'sha256'> {
  href: string;
  fileName: string;
  title: string;
  verdict: string;
  createdAt: string;
  /** The file names of the earlier records that it builds on. */
  sources: string[];
  languages: { reading: string; source: string };
  response: ResponseState;
  /** The questions that the person has not dealt with. */
  open: number;
  /** The questions that block approval, with the sidecar's answers applied. */
  blocking: number;
  /** The decision that is still to be made. */
  undecided?: DecisionKey;
  /** The status of the decision that was made. */
  decided?: 'approved' | 'accepted' | 'selected' | 'revision-requested' | 'rejected';
}

/** A report that has no page. */
export interface BrokenReport {
  name: string;
  issues: Issue[];
}

export type IndexEntry = RunSummary | BrokenReport;

function sourcesOf(record: ReportRecord): string[] {
  const named = [
    childOf(record.clarificationCarryIn, 'sourceFile'),
    childOf(record.implementation, 'approvedPlan'),
    ...questionsOf(record).map(({ carriedFrom }) => carriedFrom),
  ];
  return [...new Set(named.map((path) => baseNameOf(textOf(path))).filter(Boolean))];
}

export function summarizeRun(report: Report, response: ConsumedResponse, href: string): RunSummary {
  const { record, taskKey, taskType, seq } = report;
  const { standing, answered, reframed, plan, planDecision, analysisReview, directionSelection } = response;
  const model = responseModelOf(report);
  const body = { answers: [...answered, ...reframed], planDecision, analysisReview, directionSelection };
  const { waiting, blocking, decided } = progressOf(model, {
    body,
    gate: plan?.gate,
    problems: [],
    warnings: [],
  });
  const undecided = decided ? undefined : model.decision?.key;

  function responseState(): ResponseState {
    if (standing === 'changed') return 'earlier-version';
    if (standing === 'invalid' || standing === 'other-run') return 'unusable';
    const isBegun = body.answers.length > 0 || decided;
    if (waiting.length || undecided) return isBegun ? 'partly' : 'unanswered';
    return isBegun ? 'answered' : 'unasked';
  }

  return {
    taskKey,
    taskType,
    seq,
    href,
    fileName: baseNameOf(report.path),
    title: textOf(childOf(record.header, 'title')).trim(),
    verdict: textOf(childOf(record.verdictCard, 'verdictToken')).trim(),
    createdAt: textOf(childOf(record.header, 'createdAt')),
    sources: sourcesOf(record),
    languages: languagesOf(record),
    response: responseState(),
    open: waiting.length,
    blocking: blocking.size,
    undecided,
    decided: (planDecision ?? analysisReview ?? directionSelection)?.status,
  };
}

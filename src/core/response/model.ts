import { roundsPlaceOf } from '../markdown/folder-name.js';
import { dispositionOf, type Disposition } from '../report/dispositions.js';
import { gateInputsOf, type GateInputs } from '../report/gate.js';
import type { Report, RunIdentity } from '../report/load.js';
import { barredDispositions, quickPicksOf } from '../report/questions.js';
import { fingerprintOf } from '../report/fingerprint.js';
import {
  isLegacyPlan,
  isPlan,
  questionsOf,
  type Clarification,
  type ReportRecord,
} from '../report/record.js';
import { rowsOf } from '../report/rows.js';

export interface OptionModel {
  answer: string;
  disposition: Disposition;
}

export interface QuestionModel {
  id: string;
  kind: string;
  status: Clarification['status'];
  fingerprint: string;
  /** What was asked, which a draft keeps with the answer. */
  wording: string;
  /** Several options can be picked. */
  multiple?: true;
  barred: Disposition[];
  options: OptionModel[];
  quickPicks: string[];
}

export interface PlanModel {
  key: 'planDecision';
  gate: GateInputs;
  /** Empty unless it is a legacy plan. */
  candidates: string[];
  recommended?: string;
}

export interface AnalysisModel {
  key: 'analysisReview';
  /** The rows that a review can name as affected. */
  rowIds: string[];
}

export interface DirectionModel {
  key: 'directionSelection';
  options: { id: string; name: string }[];
}

export type DecisionModel = PlanModel | AnalysisModel | DirectionModel;

/**
 * All that an export needs to know of a report, in the source language. Rendering and translation
 * change text, so a page embeds this, and never reads an exported value from its own DOM.
 */
export interface ResponseModel extends RunIdentity {
  isMarkdown?: true;
  /** Of a Markdown plan: the folder beside it that its sidecar belongs in. */
  roundsPlace?: string;
  questions: QuestionModel[];
  decision?: DecisionModel;
}

export function wordingOf({ statement, askedIn, expectedForm }: Clarification): string {
  return [statement, askedIn, expectedForm].filter(Boolean).join('\n');
}

function questionModelOf(question: Clarification): QuestionModel {
  let fingerprint: string | undefined;
  return {
    id: question.id,
    kind: question.kind,
    status: question.status,
    // Only drafts need it, so the commands never pay for it.
    get fingerprint() {
      return (fingerprint ??= fingerprintOf(question));
    },
    wording: wordingOf(question),
    multiple: question.multiple || undefined,
    barred: barredDispositions(question),
    options: (question.options ?? []).map((option) => ({
      answer: option.answer,
      disposition: dispositionOf(option),
    })),
    quickPicks: quickPicksOf(question),
  };
}

function decisionModelOf(record: ReportRecord): DecisionModel | undefined {
  const { taskType } = record.header;
  if (isPlan(record)) {
    const legacy = isLegacyPlan(record) ? record.implementationPlanning : undefined;
    return {
      key: 'planDecision',
      gate: gateInputsOf(record),
      candidates: (legacy?.optionCandidates ?? []).map(({ name }) => name),
      recommended: legacy?.recommendedOption?.name,
    };
  }
  if (taskType.endsWith('-analysis')) {
    return {
      key: 'analysisReview',
      rowIds: [...rowsOf(record).byId.keys()].filter((id) => !/^[AC]-/.test(id)),
    };
  }
  const selection = record.implementationOptionSelection;
  if (taskType === 'implementation-option-selection' && selection?.mode === 'candidate-comparison') {
    return {
      key: 'directionSelection',
      options: selection.rankedOptions.map(({ id, name }) => ({ id, name })),
    };
  }
  return undefined;
}

export function responseModelOf({ record, markdown, taskKey, taskType, seq, sha256 }: Report): ResponseModel {
  return {
    taskKey,
    taskType,
    seq,
    sha256,
    isMarkdown: markdown && true,
    roundsPlace: roundsPlaceOf({ markdown }),
    questions: questionsOf(record).map(questionModelOf),
    decision: decisionModelOf(record),
  };
}

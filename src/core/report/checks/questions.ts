import { dispositionOf } from '../dispositions.js';
import { supersededIds } from '../gate.js';
import { isRowId } from '../ids.js';
import { quoteValue } from '../../json/issue.js';
import { barredDispositions } from '../questions.js';
import { isKnownTaskType, isPlan, questionsOf, type Clarification, type ReportRecord } from '../record.js';
import { rowsOf } from '../rows.js';
import type { Finding } from './finding.js';

const REQUIRED_OF_OPTIONS = ['role', 'rationale', 'disposition', 'reach'] as const;

function* checkOptions(record: ReportRecord, question: Clarification, path: string): Iterable<Finding> {
  const barred = barredDispositions(question);
  // A report of another task type may describe an option by its answer alone.
  const isStrict = record.schemaVersion === '3.0' && isKnownTaskType(record.header.taskType);
  for (const [index, option] of (question.options ?? []).entries()) {
    const optionPath = `${path}.options[${index}]`;
    for (const key of isStrict ? REQUIRED_OF_OPTIONS : []) {
      if (!option[key])
        yield { fieldPath: `${optionPath}.${key}`, reason: 'is required in contract 3.0, but missing' };
    }
    if (barred.includes(dispositionOf(option))) {
      const classification = question.approvalContext?.classification;
      yield {
        fieldPath: `${optionPath}.disposition`,
        reason: `is ${quoteValue(option.disposition)}, but the classification ${classification} bars ${barred.join(' and ')}`,
      };
    }
  }
}

export function* checkQuestions(record: ReportRecord): Iterable<Finding> {
  const { byId } = rowsOf(record);
  const superseded = supersededIds(record);
  for (const [index, question] of questionsOf(record).entries()) {
    const path = `clarificationItems[${index}]`;
    yield* checkOptions(record, question, path);

    for (const [at, ref] of (question.resolution?.checkRefs ?? []).entries()) {
      if (typeof ref === 'string' && ref.startsWith('A-') && byId.has(ref)) continue;
      const reason = `must be the id of one of this run's A-NNN activity rows, but is ${quoteValue(ref)}`;
      yield { fieldPath: `${path}.resolution.checkRefs[${at}]`, reason };
    }

    const isCarriedAnswer =
      question.carriedFrom && (question.status === 'answered' || question.status === 'resolved');
    if (isPlan(record) && isCarriedAnswer && !superseded.has(question.id)) {
      const reason = `has no entry for the carried answer ${question.id}`;
      yield { fieldPath: 'implementationPlanning.supersessionLedger', reason };
    }
  }
}

/** Those links are derived from the activity rows; a copy would go stale. */
export function* checkApprovalContexts(record: ReportRecord): Iterable<Finding> {
  const { texts, byId } = rowsOf(record);
  for (const { text, path, rowId } of texts) {
    if (!rowId?.startsWith('C-') || !isRowId(text) || !path.includes('.approvalContext.')) continue;
    if (/^[AP]-/.test(text) || byId.get(text)?.path.startsWith('implementationPlanning.')) {
      yield {
        fieldPath: path,
        reason: `${text} is a plan or activity id, which approvalContext must not copy`,
      };
    }
  }
}

import { sha256Of } from '../../files/sha256.js';
import { dispositionOf } from '../../../core/report/dispositions.js';
import { valueAt } from '../../../core/json/field-path.js';
import { childOf, listOf, textOf } from '../../../core/json/json-value.js';
import type { Report } from '../../../core/report/load.js';
import { questionsOf, type Clarification, type ReportRecord } from '../../../core/report/record.js';
import { describePhase } from '../describe-phase.js';
import type { NextPhase } from '../../../core/report/routing.js';
import { asInline } from '../../../core/sidecar/text.js';
import { followUpsOf } from '../follow-ups/follow-up.js';

/** What one phase of one task has concluded. */
export interface Entry {
  /** The same for every run of that phase. */
  key: string;
  seq: string;
  lines: string[];
}

const RISK_LISTS = ['implementationPlanning.risks', 'finalVerification.residualRisks'];

const at = (record: ReportRecord, path: string): unknown => valueAt(record, path.split('.'));

const isAsked = (row: Clarification): boolean =>
  row.status === 'open' || (row.status !== 'obsolete' && dispositionOf(row) === 'reframe');

function decisionsOf(record: ReportRecord): string[] {
  const direction = textOf(at(record, 'verdictCard.direction'));
  const answers = questionsOf(record)
    .filter((row) => row.status !== 'obsolete' && !isAsked(row) && row.userInput)
    .map((row) => `${row.id} ${row.statement} → ${row.userInput} (${dispositionOf(row)})`);
  return [...(direction ? [`Direction: ${direction}`] : []), ...answers];
}

function watchOutsOf(record: ReportRecord): string[] {
  const open = questionsOf(record)
    .filter(isAsked)
    .map(({ id, statement }) => `${id} is still open: ${statement}`);
  const risks = RISK_LISTS.flatMap((path) => listOf(at(record, path))).map((row) =>
    textOf(childOf(row, 'risk') ?? row),
  );
  const differences = listOf(at(record, 'crossVerification.differences'))
    .filter((row) => !childOf(row, 'resolution') && textOf(childOf(row, 'statement')))
    .map((row) => `The workers differ: ${textOf(childOf(row, 'statement'))}`);
  return [...open, ...risks.filter(Boolean), ...differences];
}

function list(label: string, items: string[]): string[] {
  return items.length ? [`- ${label}:`, ...items.map((item) => `  - ${item}`)] : [`- ${label}: none`];
}

export function entryOf(report: Report, recordPath: string, next: NextPhase): Entry {
  const { record, taskKey, taskType, seq } = report;
  const headline = textOf(at(record, 'verdictCard.finalConclusion')) || textOf(at(record, 'header.title'));
  // The report's text goes on lines that we begin, so it cannot pass for one of the region's markers.
  const lines = [
    `### ${asInline(taskKey)}: ${taskType} ${seq}`,
    '',
    `- Headline: ${asInline(headline) || 'none'}`,
    ...list(
      'Decisions',
      decisionsOf(record).map((text) => asInline(text)),
    ),
    ...list(
      'Watch-outs',
      watchOutsOf(record).map((text) => asInline(text)),
    ),
    ...list(
      'Open follow-ups',
      followUpsOf(report).map(({ id, title }) => `${asInline(id)} ${title}`),
    ),
    `- Record: ${recordPath}`,
    `- Next phase: ${asInline(describePhase(next))}`,
  ];
  return { key: sha256Of(`${taskKey}\n${taskType}`).slice(0, 12), seq, lines };
}

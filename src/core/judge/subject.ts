import { stringify } from 'safe-stable-stringify';
import { isObject } from '../json/json-value.js';
import { ownerOf, REPORT_WRITER } from '../report/owners.js';
import { blocksApproval } from '../report/questions.js';
import { fingerprintOf } from '../report/fingerprint.js';
import { isPlan, questionsOf, type ReportRecord } from '../report/record.js';

function writersPart(block: unknown, prefix: string): unknown {
  if (!isObject(block)) return block;
  return Object.entries(block)
    .filter(([key]) => ownerOf(prefix + key) === REPORT_WRITER)
    .sort(([a], [b]) => (a < b ? -1 : 1));
}

/** What a decision is about: the plan, the directions, or else all that the writer says. */
function subjectOf(record: ReportRecord): unknown {
  if (isPlan(record)) return writersPart(record.implementationPlanning, 'implementationPlanning.');
  const { header, meta, ...body } = record;
  return record.implementationOptionSelection ?? writersPart(body, '');
}

/** A question's status and answer are left out: answering it does not change what was asked. */
function askedIn(record: ReportRecord): string[] {
  return questionsOf(record)
    .map((question) => `${question.id} ${fingerprintOf(question)} ${blocksApproval(question)}`)
    .sort();
}

/** Assembly derives `activityRefs`, so they grow with every recorded activity. */
const asText = (value: unknown): string | undefined =>
  stringify(value, (key, child: unknown) => (key === 'activityRefs' ? undefined : child));

/** What differs between two versions of a record, of all that a person's response rests on. */
export function differenceBetween(answered: ReportRecord, current: ReportRecord): string | undefined {
  if (asText(subjectOf(answered)) !== asText(subjectOf(current)))
    return isPlan(current) ? 'the plan has changed' : 'the findings have changed';
  return asText(askedIn(answered)) === asText(askedIn(current)) ? undefined : 'the questions have changed';
}

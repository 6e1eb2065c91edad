// What a response rests on. If any of it differs between two versions, the response is to another report.
import { stringify } from 'safe-stable-stringify';
import { isObject } from '../json/json-value.js';
import { askedPartOf } from '../report/fingerprint.js';
import { ownerOf, REPORT_WRITER } from '../report/owners.js';
import { blocksApproval } from '../report/questions.js';
import { isPlan, questionsOf, type Clarification, type ReportRecord } from '../report/record.js';
import type { Report } from '../report/report.js';

/** Assembly derives `activityRefs`, so they grow with every recorded activity. */
const asText = (value: unknown): string =>
  stringify(value, (key, child: unknown) => (key === 'activityRefs' ? undefined : child)) ?? '';

/** Equal for two rows only if they ask the same thing, with the same options and the same stakes. */
export function meaningOf(question: Clarification): string {
  return asText([question.id, askedPartOf(question), blocksApproval(question)]);
}

function writersPart(block: unknown, prefix: string): unknown {
  if (!isObject(block)) return block;
  return Object.fromEntries(Object.entries(block).filter(([key]) => ownerOf(prefix + key) === REPORT_WRITER));
}

/** What a decision is about: the plan, the directions, or else all that the writer says. */
function subjectOf({ record, markdown }: Report): unknown {
  // These texts have no BOM and LF line ends, so an editor's or git's conversion leaves the plan the same.
  if (markdown) return markdown.files.map(({ name, text }) => [name, text]);
  if (isPlan(record)) return writersPart(record.implementationPlanning, 'implementationPlanning.');
  const { header, meta, ...body } = record;
  return record.implementationOptionSelection ?? writersPart(body, '');
}

const askedIn = (record: ReportRecord): string => questionsOf(record).map(meaningOf).sort().join('\n');

/** What differs between two versions of a report, of all that a person's response rests on. */
export function differenceBetween(answered: Report, current: Report): string | undefined {
  if (asText(subjectOf(answered)) !== asText(subjectOf(current)))
    return isPlan(current.record) ? 'the plan has changed' : 'the findings have changed';
  return askedIn(answered.record) === askedIn(current.record) ? undefined : 'the questions have changed';
}

import { idsInText } from '../citations.js';
import { CITATION_KEYS, isFindingId, isPathLine } from '../ids.js';
import { quoteValue } from '../../json/issue.js';
import { isNullLiteral } from '../../json/json-value.js';
import { carriedIdsOf, type ReportRecord } from '../record.js';
import { findingOf, rowsOf, type TextField } from '../rows.js';
import type { Finding } from './finding.js';

const PERSONS_WORDS = new Set(['userInput', 'userRationale']);

/** A person's own words, or words that they can pick: "None" can be the answer. */
function isAnswerText({ key, path }: Pick<TextField, 'key' | 'path'>): boolean {
  return PERSONS_WORDS.has(key) || (key === 'answer' && /(?:^|\.)options\[\d+\]\.answer$/.test(path));
}

const unbridged = (id: string): string =>
  `${id} is a worker's own finding number, and no sourceItems entry carries it as <worker>:${id}`;

const notACitation = (value: unknown): string =>
  `must be a row's id, a path:line or an F-NNN, but is ${quoteValue(value)}`;

export function* checkTexts(record: ReportRecord): Iterable<Finding> {
  const { texts, byId, citationLists } = rowsOf(record);
  const carried = new Set(
    texts.filter(({ key }) => key === 'sourceItems').map(({ text }) => findingOf(text)),
  );
  const isUnbridged = (id: string): boolean => isFindingId(id) && !carried.has(id) && !byId.has(id);

  // A carried question keeps its wording, and the findings that it names are its own run's.
  const fromEarlierRuns = carriedIdsOf(record);

  for (const { path, entries } of citationLists) {
    for (const [index, entry] of entries.entries()) {
      if (entry !== null && typeof entry !== 'string')
        yield { fieldPath: `${path}[${index}]`, reason: notACitation(entry) };
    }
  }

  for (const field of texts) {
    const { text, key, path: fieldPath, rowId } = field;
    if (CITATION_KEYS.has(key)) {
      if (isUnbridged(text)) yield { fieldPath, reason: unbridged(text), severity: 'warning' };
      else if (text && !byId.has(text) && !isFindingId(text) && !isPathLine(text)) {
        yield { fieldPath, reason: notACitation(text) };
      }
    } else if (isNullLiteral(text)) {
      if (isAnswerText(field)) continue;
      yield { fieldPath, reason: `is the null literal ${quoteValue(text)}; leave the field out or write ""` };
    } else if (
      text.includes('F-') &&
      key !== 'sourceItems' &&
      !PERSONS_WORDS.has(key) &&
      !fromEarlierRuns.has(rowId)
    ) {
      const bare = idsInText(text).filter(({ input, index }) => !/\w:$/.test(input.slice(index - 2, index)));
      for (const id of new Set(bare.map(([match]) => match).filter(isUnbridged))) {
        yield { fieldPath, reason: unbridged(id) };
      }
    }
  }
}

export function* checkRowIds(record: ReportRecord): Iterable<Finding> {
  const { repeats, byId } = rowsOf(record);
  for (const { id, path } of repeats) {
    yield {
      fieldPath: `${path}.id`,
      reason: `${id} is used for two rows; the first is ${byId.get(id)?.path}`,
    };
  }
}

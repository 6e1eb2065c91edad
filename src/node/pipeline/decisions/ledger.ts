import schema from '../../../../schemas/approval-decisions.schema.json' with { type: 'json' };
import type { ActiveClarification, DecisionLedger } from '../../../core/generated/approval-decisions.js';
import { validate } from '../../../core/generated/approval-decisions.validate.js';
import { fault, quoteValue, type Issue, type Origin, type Result } from '../../../core/json/issue.js';
import type { JsonObject } from '../../../core/json/json-value.js';
import { readJson } from '../../../core/json/read-json.js';
import { checkSchema } from '../../../core/json/schema-issues.js';
import { withSpellingsOf } from '../../../core/json/written-numbers.js';
import { meaningOf } from '../../../core/judge/subject.js';
import { dispositionOf } from '../../../core/report/dispositions.js';
import { misspeltKeysOf } from '../../../core/report/near-misses.js';
import type { Clarification } from '../../../core/report/record.js';
import type { Answer } from '../../../core/sidecar/sidecar.js';
import { readBytes } from '../../files/read.js';
import { sha256Of } from '../../files/sha256.js';
import type { RunFile } from '../manifest.js';

export type {
  ActiveClarification,
  CarriedDecision,
  DecisionLedger,
} from '../../../core/generated/approval-decisions.js';

export const LEAD = 'lead';

function statusOf(row: ActiveClarification): NonNullable<ActiveClarification['status']> {
  if (row.status === 'obsolete') return 'obsolete';
  if (row.disposition === 'reframe') return 'open';
  if (row.resolution) return 'resolved';
  return row.userInput?.trim() ? 'answered' : 'open';
}

/** A row with this answer. A different one that the row held stays in `earlierAnswers`. */
export function withAnswer(
  row: ActiveClarification,
  { value, disposition, rationale }: Answer,
): ActiveClarification {
  const { userInput, userRationale, earlierAnswers = [] } = row;
  const earlier = { userInput, disposition: dispositionOf(row), userRationale };
  const isSame = userInput === value && earlier.disposition === disposition;
  const keepsRationale = isSame && (!rationale || !userRationale || rationale === userRationale);
  return {
    ...row,
    userInput: value,
    disposition,
    userRationale: rationale || (isSame ? userRationale : undefined),
    ...(userInput && !keepsRationale && { earlierAnswers: [...earlierAnswers, { ...earlier, userInput }] }),
  };
}

export const wordingHashOf = (row: ActiveClarification): string =>
  sha256Of(meaningOf(row as Clarification)).slice(0, 16);

/** The row as it counts: one that was reworded after its answer was recorded is open again. */
export function withoutOutdatedAnswer(row: ActiveClarification): ActiveClarification {
  if (!row.answeredWording || row.answeredWording === wordingHashOf(row)) return row;
  const { answeredWording, userInput, userRationale, disposition, resolution, status, ...asked } = row;
  const earlierAnswers = [
    ...(row.earlierAnswers ?? []),
    { userInput: userInput ?? '', disposition, userRationale },
  ];
  return { ...asked, earlierAnswers, ...(status === 'obsolete' && { status }) };
}

const ROW_KEYS = Object.keys(schema.definitions.activeClarification.properties);

function* rowFaults(
  { activeClarifications, carriedDecisions }: DecisionLedger,
  origin: Origin,
): Iterable<Issue> {
  const firstUse = new Map<string, string>();
  for (const [list, rows] of Object.entries({ carriedDecisions, activeClarifications })) {
    for (const [index, { id }] of rows.entries()) {
      const first = firstUse.get(id);
      if (first)
        yield fault(origin, `${list}[${index}].id`, `${id} is already ${first}; a question has one row`);
      else firstUse.set(id, `${list}[${index}]`);
    }
  }
  for (const [index, row] of activeClarifications.entries()) {
    const path = `activeClarifications[${index}]`;
    for (const [fieldPath, reason] of misspeltKeysOf(row, path, ROW_KEYS))
      yield fault(origin, fieldPath, reason);
    if (row.status && row.status !== statusOf(row)) {
      const reason = `is ${quoteValue(row.status)}, but the row's userInput and resolution make it ${statusOf(row)}`;
      yield fault(origin, `${path}.status`, reason);
    }
    if (row.carriedFrom !== undefined)
      yield fault(
        origin,
        `${path}.carriedFrom`,
        'marks a carried decision, which belongs in carriedDecisions',
      );
  }
  for (const [index, row] of carriedDecisions.entries()) {
    const path = `carriedDecisions[${index}]`;
    if (row.disposition === 'reframe')
      yield fault(origin, `${path}.disposition`, 'reframe is not an answer; ask the question again');
    if (row.resolution !== undefined)
      yield fault(origin, `${path}.resolution`, "names another run's activity rows; leave it out");
  }
}

export function checkDecisionLedger(data: unknown, origin: Origin): Result<DecisionLedger> {
  const shape = checkSchema(validate, data, origin);
  const issues = shape.ok ? [...rowFaults(shape.value, origin)] : [];
  return issues.length > 0 ? { ok: false, issues } : shape;
}

export function parseDecisionLedger(bytes: Uint8Array, origin: Origin): Result<DecisionLedger> {
  const data = readJson(bytes, origin);
  return data.ok ? checkDecisionLedger(data.value, origin) : data;
}

export function readDecisionLedger(file: RunFile): Result<DecisionLedger> {
  const bytes = readBytes(file.path, file);
  return bytes.ok ? parseDecisionLedger(bytes.value, file) : bytes;
}

/** The record's `clarificationItems`: this run's questions with their statuses, then the carried ones. */
export function clarificationItemsOf({
  activeClarifications,
  carriedDecisions,
}: DecisionLedger): JsonObject[] {
  const itemOf = ({ answeredWording, earlierAnswers, ...item }: JsonObject): JsonObject => item;
  return [
    ...activeClarifications.map((written) => {
      const row = withoutOutdatedAnswer(written);
      return withSpellingsOf(written, itemOf({ ...row, status: statusOf(row) }));
    }),
    ...carriedDecisions.map((row) => withSpellingsOf(row, itemOf({ ...row, status: 'answered' }))),
  ];
}

/** Where a record's `clarificationItems[n]…` is written in the ledger. Other paths stay as they are. */
export function ledgerPathOf(
  { activeClarifications: { length } }: DecisionLedger,
  fieldPath: string,
): string {
  return fieldPath.replace(/^clarificationItems\[(\d+)\]/, (_, digits: string) => {
    const index = Number(digits);
    return index < length ? `activeClarifications[${index}]` : `carriedDecisions[${index - length}]`;
  });
}

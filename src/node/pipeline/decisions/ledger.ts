import schema from '../../../../schemas/approval-decisions.schema.json' with { type: 'json' };
import type { ActiveClarification, DecisionLedger } from '../../../core/generated/approval-decisions.js';
import { validate } from '../../../core/generated/approval-decisions.validate.js';
import { childPath } from '../../../core/json/field-path.js';
import { fault, quoteValue, type Issue, type Origin, type Result } from '../../../core/json/issue.js';
import type { JsonObject } from '../../../core/json/json-value.js';
import { readJson } from '../../../core/json/read-json.js';
import { checkSchema } from '../../../core/json/schema-issues.js';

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

const skeletonOf = (key: string): string => key.toLowerCase().replace(/[\s_-]|s$/g, '');

const KNOWN_KEYS = new Map(
  Object.keys(schema.definitions.activeClarification.properties).map((key) => [skeletonOf(key), key]),
);

/** A row may have keys of its own, but `block` for `blocks` would open the approval gate without a word. */
function* misspeltKeys(row: object, path: string, origin: Origin): Iterable<Issue> {
  for (const key of Object.keys(row)) {
    const known = KNOWN_KEYS.get(skeletonOf(key));
    if (known && known !== key)
      yield fault(origin, childPath(path, key), `is not a known key; write ${known}`);
  }
}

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
    yield* misspeltKeys(row, path, origin);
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

/** The record's `clarificationItems`: this run's questions with their statuses, then the carried ones. */
export function clarificationItemsOf({
  activeClarifications,
  carriedDecisions,
}: DecisionLedger): JsonObject[] {
  return [
    ...activeClarifications.map((row) => ({ ...row, status: statusOf(row) })),
    ...carriedDecisions.map((row) => ({ ...row, status: 'answered' })),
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

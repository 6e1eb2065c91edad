import { dispositionOf, letsWorkProceed, type Disposition } from './dispositions.js';
import { quoteValue } from '../json/issue.js';
import { childOf, isObject, listOf } from '../json/json-value.js';
import { blocksApproval } from './questions.js';
import { isLegacyPlan, questionsOf, type Clarification, type ReportRecord } from './record.js';

/** A question that blocks approval until it is answered. */
export interface GateRow {
  id: string;
  status: Clarification['status'];
  disposition: Disposition;
  /** The plan says that it has incorporated the row's answer. */
  superseded: boolean;
}

/** A cause that no answer can lift. */
export interface GateStop {
  cause: 'aborted' | 'not-understood' | 'not-ready';
  fieldPath: string;
  found: string;
}

export interface GateInputs {
  stops: GateStop[];
  rows: GateRow[];
}

export interface Gate {
  open: boolean;
  stops: GateStop[];
  blockingIds: string[];
}

const DECIDED_BY_ROWS: unknown[] = ['passed', 'passed-with-dissent', 'blocked-by-disagreement'];

/** The questions whose answers the plan says it has incorporated. */
export function supersededIds(record: ReportRecord): Set<unknown> {
  const ledger = listOf(record.implementationPlanning?.supersessionLedger);
  return new Set(ledger.map((entry) => childOf(entry, 'clarificationId')));
}

function* stopsOf(record: ReportRecord): Iterable<GateStop> {
  const {
    outcome,
    planBodyVerification: verification,
    supersessionLedger: ledger,
  } = record.implementationPlanning ?? {};
  const stop = (cause: GateStop['cause'], field: string, value: unknown): GateStop => ({
    cause,
    fieldPath: `implementationPlanning.${field}`,
    found: value === undefined ? 'missing' : quoteValue(value),
  });

  if (outcome !== 'plan-ready' && !(outcome == null && isLegacyPlan(record))) {
    yield stop('not-ready', 'outcome', outcome);
  }

  const result = childOf(verification, 'gateResult');
  if (verification != null && !isObject(verification)) {
    yield stop('not-understood', 'planBodyVerification', verification);
  } else if (result !== undefined && !DECIDED_BY_ROWS.includes(result)) {
    const cause = result === 'aborted-non-result' ? 'aborted' : 'not-understood';
    yield stop(cause, 'planBodyVerification.gateResult', result);
  }

  if (ledger != null && !Array.isArray(ledger)) yield stop('not-understood', 'supersessionLedger', ledger);
  for (const [index, entry] of listOf(ledger).entries()) {
    const id = childOf(entry, 'clarificationId');
    if (typeof id !== 'string' || !/^C-\d+$/.test(id)) {
      yield stop('not-understood', `supersessionLedger[${index}].clarificationId`, id);
    }
  }
}

export function gateInputsOf(record: ReportRecord): GateInputs {
  const superseded = supersededIds(record);
  const rows = questionsOf(record)
    .filter(blocksApproval)
    .map((row) => ({
      id: row.id,
      status: row.status,
      disposition: dispositionOf(row),
      superseded: superseded.has(row.id),
    }));
  return { stops: [...stopsOf(record)], rows };
}

function rowBlocks(row: GateRow, newAnswer: Disposition | undefined): boolean {
  if (row.status === 'obsolete') return false;
  // The plan cannot have incorporated an answer that was given after it was written.
  if (newAnswer && row.status !== 'resolved') return !letsWorkProceed(newAnswer);
  return row.status === 'open' || (!row.superseded && !letsWorkProceed(row.disposition));
}

/** Whether the plan can be approved. `answers` stand in for the rows' own. */
export function evaluateGate(
  { stops, rows }: GateInputs,
  answers: readonly { id: string; disposition: Disposition }[] = [],
): Gate {
  const given = new Map(answers.map(({ id, disposition }) => [id, disposition]));
  const blockingIds = rows.filter((row) => rowBlocks(row, given.get(row.id))).map((row) => row.id);
  return { open: !stops.length && !blockingIds.length, stops, blockingIds };
}

const STOP_REASONS: Record<GateStop['cause'], string> = {
  aborted: 'the plan was not verified',
  'not-understood': 'that is not understood',
  'not-ready': 'the plan is not ready',
};

/** What keeps a gate shut, as the end of a sentence. */
export function describeGate({ stops, blockingIds }: Gate): string {
  const reasons = stops.map(
    ({ cause, fieldPath, found }) => `${fieldPath} is ${found} (${STOP_REASONS[cause]})`,
  );
  if (blockingIds.length) {
    reasons.push(`${blockingIds.join(', ')} ${blockingIds.length === 1 ? 'blocks' : 'block'} approval`);
  }
  return reasons.join('; ');
}

import type { Activity } from '../../core/generated/activity.js';
import { validate } from '../../core/generated/activity.validate.js';
import { fault, refuse, type Issue, type Origin, type Result } from '../../core/json/issue.js';
import { lineAt } from '../../core/json/read-text.js';
import { checkSchema } from '../../core/json/schema-issues.js';
import { numberedId } from '../../core/report/ids.js';
import { parseChecked } from './input-files.js';
import { updateLocked } from './ledger-lock.js';

export type { Activity };

/** An activity before the ledger has numbered it. */
export type NewActivity = Pick<
  Activity,
  'at' | 'actor' | 'kind' | 'summary' | 'clarificationRefs' | 'planItemIds' | 'evidenceRefs'
>;

/** A file that is no ledger at all would otherwise give a fault for each of its lines. */
const MOST_FAULTS = 100;

/** One JSON object a line. A fault's path is that of the row in the record. */
export function parseActivities(text: string, origin: Origin): Result<Activity[]> {
  if (/^\s*(?:\[|\{\s*\n)/.test(text))
    return refuse(origin, '', 'must be JSON Lines: one whole object on each line, and no list around them');
  const rows: Activity[] = [];
  const issues: Issue[] = [];
  const offsetOfId = new Map<string, number>();
  let count = 0;
  for (const { 0: line, index: offset } of text.matchAll(/\S[^\r\n]*/g)) {
    const report = (fieldPath: string, reason: string): void => {
      const path = [`agentActivity[${count}]`, fieldPath].filter(Boolean).join('.');
      issues.push(fault(origin, path, `line ${lineAt(text, offset)}: ${reason.replace(/^line 1: /, '')}`));
    };
    const row = parseChecked(line, validate, origin);
    if (!row.ok) {
      for (const { fieldPath, reason } of row.issues) report(fieldPath, reason);
    } else if (offsetOfId.has(row.value.id)) {
      report(
        'id',
        `${row.value.id} is already used on line ${lineAt(text, offsetOfId.get(row.value.id) ?? 0)}`,
      );
    } else {
      offsetOfId.set(row.value.id, offset);
      rows.push(row.value);
    }
    count++;
    if (issues.length >= MOST_FAULTS) {
      issues.push(fault(origin, '', `too many faults; nothing after line ${lineAt(text, offset)} was read`));
      break;
    }
  }
  return issues.length ? { ok: false, issues } : { ok: true, value: rows };
}

function nextId(rows: readonly Activity[]): string {
  const highest = rows.reduce((most, { id }) => Math.max(most, Number(id.slice('A-'.length))), 0);
  return numberedId('A', highest + 1);
}

/** Adds one row under the next free id. The earlier lines stay as they are. */
export function appendActivity(ledgerPath: string, activity: NewActivity): Promise<Result<Activity>> {
  const origin = { owner: 'activity-recorder', artifactPath: ledgerPath };
  return updateLocked(ledgerPath, origin, (current = '') => {
    const rows = parseActivities(current, origin);
    if (!rows.ok) return rows;
    const row = checkSchema(validate, { id: nextId(rows.value), ...activity }, origin);
    if (!row.ok) return row;
    const lineEnd = current.includes('\r\n') ? '\r\n' : '\n';
    const gap = current === '' || current.endsWith('\n') ? '' : lineEnd;
    const text = `${current}${gap}${JSON.stringify(row.value)}${lineEnd}`;
    return { ok: true, value: { text, result: row.value } };
  });
}

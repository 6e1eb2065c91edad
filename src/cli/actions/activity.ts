import { appendActivity } from '../../pipeline/activity.js';
import { timestampOf } from '../../report/timestamp.js';
import { print, valueOrTell } from '../output.js';

interface Flags {
  ledger: string;
  kind: string;
  summary: string;
  actor: string;
  at?: string;
  clarificationRef?: string[];
  planItemId?: string[];
  evidenceRef?: string[];
}

export async function append(flags: Flags): Promise<void> {
  const { ledger, kind, summary, actor, at } = flags;
  const row = valueOrTell(
    await appendActivity(ledger, {
      at: at ?? timestampOf(new Date()),
      actor,
      kind,
      summary,
      clarificationRefs: flags.clarificationRef,
      planItemIds: flags.planItemId,
      evidenceRefs: flags.evidenceRef,
    }),
  );
  if (row) print(row.id);
}

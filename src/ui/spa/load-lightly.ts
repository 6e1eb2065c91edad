import type { Result } from '../../core/json/issue.js';
import { loadReport, type Report } from '../../core/report/load.js';
import type { ReportRecord } from '../../core/report/record.js';

function holdingWeakly(
  identity: Omit<Report, 'record'>,
  first: WeakRef<ReportRecord>,
  bytes: Uint8Array,
): Report {
  let held = first;
  return {
    ...identity,
    get record() {
      // These bytes have loaded once, so they load again.
      const record = held.deref() ?? (loadReport(bytes, identity.path) as { value: Report }).value.record;
      held = new WeakRef(record);
      return record;
    },
  };
}

/**
 * `loadReport`, for a page that stays open. Once it is shown, the record and all that was derived from it are needed
 * only to add a translation or an earlier run. So they may be collected, and are then read again from the bytes.
 */
export function loadLightly(bytes: Uint8Array, path: string): Result<Report> {
  const loaded = loadReport(bytes, path);
  if (!loaded.ok) return loaded;
  const { record, ...identity } = loaded.value;
  return { ok: true, value: holdingWeakly(identity, new WeakRef(record), bytes) };
}

import type { RunIdentity } from '../../core/report/load.js';
import {
  DRAFT_VERSION,
  type Draft,
  type StampedValue,
  type DraftEntry,
} from '../../core/response/draft/draft.js';

export const NAMESPACE = `final-report-draft:${DRAFT_VERSION}`;

/**
 * The start of every key of one report's draft. A run is named by its task key, type and number, but two projects
 * may use the same names, and Chromium shares storage among all local files: so `place` tells them apart.
 */
export function draftPrefix({ taskKey, taskType, seq }: RunIdentity, place: string): string {
  return `${NAMESPACE}:${JSON.stringify([taskKey, taskType, seq, place])}:`;
}

/** Each field has a key of its own, so that two tabs never overwrite each other's other fields. */
export function keyOf(prefix: string, entry: string, field: string): string {
  return `${prefix}${entry}/${field}`;
}

export function draftOf(
  prefix: string,
  stored: Iterable<readonly [key: string, stamped: StampedValue]>,
): Draft {
  const entries = new Map<string, DraftEntry>();
  for (const [key, stamped] of stored) {
    const [entry = '', field = ''] = key.slice(prefix.length).split('/');
    entries.set(entry, { ...entries.get(entry), [field]: stamped });
  }
  return Object.fromEntries(entries);
}
